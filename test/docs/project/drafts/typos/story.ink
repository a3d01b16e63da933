>>> wlak Mom to Door
