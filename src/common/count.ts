/** As in "no faults", "1 fault" and "2 faults". */
export const count = (amount: number, noun: string): string => `${amount || 'no'} ${noun}${amount === 1 ? '' : 's'}`
