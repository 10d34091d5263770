// Package templates holds the text that the server shows to models.
package templates

import _ "embed" // for go:embed

// The server's instructions, and the descriptions of the tools that are not derived from the catalog.
var (
	// Purpose opens the instructions. Some clients show nothing but this first paragraph until a tool is looked up.
	//
	//go:embed instructions/purpose.txt
	Purpose string
	//go:embed instructions/common.txt
	Instructions string
	//go:embed instructions/meta.txt
	MetaInstructions string
	//go:embed instructions/individual.txt
	IndividualInstructions string
	//go:embed instructions/dynamic.txt
	DynamicInstructions string

	//go:embed tools/find_action.txt
	FindAction string
	//go:embed tools/read_action.txt
	ReadAction string
	//go:embed tools/execute_action.txt
	ExecuteAction string
)
