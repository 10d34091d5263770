package catalog

import (
	"strings"
	"time"
)

// exampleExpiry stands in an example for a day soon. GitLab refuses an expiry that is more than a year ahead.
const exampleExpiry = `"expires_at":"2030-01-31"`

// ExampleOn returns the action's example as it would be valid on a day.
func (a *Action) ExampleOn(day time.Time) string {
	return strings.Replace(a.Example, exampleExpiry, `"expires_at":"`+day.AddDate(0, 0, 30).Format(time.DateOnly)+`"`, 1)
}
