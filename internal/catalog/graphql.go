package catalog

// GraphQL is a document whose variables are an action's parameters.
type GraphQL struct {
	Document string
	// FreeDocument is sent instead on Free, whose Community Edition rejects the names of paid fields. It may be empty.
	FreeDocument string
	// Variables map parameters (Field.Param) to variables (Field.Wire), dotted for a member of an input object.
	// Where required fields share a variable, a call gives one of them. Field.Type is String for a number sent as text.
	Variables []Field
	// Fixed values are always sent, Defaults unless a parameter sets the same variable.
	Fixed, Defaults []Value
	IDs             []GlobalID
	// Result is the dotted path of the answer under "data", with | between alternatives. In a list the path goes on
	// in the element that has the next key. A connection there is paged through $first and $after.
	Result string
	// Lift names the reply fields, objects or lists of them, whose members are shown as their owner's. A text field
	// that is its owner's only one is shown in its place.
	Lift []string
	// Creates marks a mutation for which an empty value means absent. In others it clears the field.
	Creates bool
	// PlainIDs shows each global id of the reply as its number, which is what parameters take.
	PlainIDs bool
	// Pending marks a query whose result is null until GitLab has worked it out in the background.
	Pending bool
}

// The variables that the call path sets itself.
const (
	VariableFirst = "first"
	VariableAfter = "after"
	// VariableValue gives a [Lookup] what is looked for, as text.
	VariableValue = "value"
)

// The paging parameters of a connection.
const (
	PerPage = "per_page"
	Cursor  = "cursor"
)

// GlobalID says how a parameter's value, or each element of it, becomes one of GitLab's gid:// strings.
type GlobalID struct {
	Param string
	// Member is set where the parameter holds objects: it names their key that is the id.
	Member string
	// Model is the class in gid://gitlab/Model/123, for a value that is the numeric id. With both, Lookup is given that.
	Model  string
	Lookup *Lookup
}

// Lookup is a query that finds an object's id. Beside $value it may use the action's variables.
type Lookup struct {
	Document string
	// Result leads to the object, or with Match to a list in which that field equals the value. Further fields
	// may follow a |, and count where only one element has the value.
	Result, Match string
	// With lists the parameters that, when given, set a variable for this query alone.
	With []Field
	// Known gives the ids by name where GitLab hides the list from the token.
	Known []Value
}
