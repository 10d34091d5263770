package templates

import "embed"

// Scripts holds prompts/NAME.md and guides/NAME.md. In them, [[ID ARGUMENT… {JSON}]] is a call of an action with the
// named prompt arguments and fixed parameters. A line is left out where one of its actions is not offered.
//
//go:embed prompts guides
var Scripts embed.FS
