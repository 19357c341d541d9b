export {
  login,
  logout,
  registerAccount,
  resetPassword,
  restoreSession,
  setCompany,
  startSession,
} from './session-actions';
export { useSession } from './session-store';
export type { Session } from './session-store';
