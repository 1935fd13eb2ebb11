/** The rankings service has said no, or nothing at all. */
export class Refused extends Error {
  /** @param {string} code the service's, or "unreachable" */
  constructor(code) {
    super(code);
    this.code = code;
    /** Whether the same request may well succeed later. */
    this.isPassing = ["unreachable", "unavailable", "too-often"].includes(code);
  }
}
