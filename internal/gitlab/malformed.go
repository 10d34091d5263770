package gitlab

// Malformed is the kind of a read that succeeded with something other than what the route answers.
const Malformed ErrorKind = "malformed reply"

// MalformedReply returns the failure of a successful reply that holds got in place of the route's answer. A gateway
// may have sent it, so it does not show that a write arrived.
func MalformedReply(got string, write bool) *Error {
	e := &Error{Kind: Malformed, cause: "GitLab's reply is " + got, next: "A proxy may have answered in its place, or cut it short: try again."}
	if write {
		return unknownOutcome(e)
	}
	return e
}
