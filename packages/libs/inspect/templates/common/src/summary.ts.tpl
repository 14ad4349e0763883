import { counted } from '@modyard/kit'

export function summaryOf(count: number): string {
  return `${counted(count, 'file')} edited.`
}
