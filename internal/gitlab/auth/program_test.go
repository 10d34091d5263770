package auth

import (
	"sync"
	"testing"
	"time"

	"gitlab-mcp/internal/gitlab"
)

func TestCallsShareARunOfTheProgram(t *testing.T) {
	program := NewProgram([]string{"sh", "-c", "echo token-$$"})
	first, err := program.Token(t.Context())
	Must(t, err)
	var calls sync.WaitGroup
	renewed := make([]string, 8)
	for i := range renewed {
		calls.Go(func() { renewed[i], _ = program.Refresh(t.Context(), gitlab.Rejection{Token: first}) })
	}
	calls.Wait()
	kept, _ := program.Token(t.Context())
	for _, token := range renewed {
		if token == first || token != kept {
			t.Fatalf("%s became %v, and then %s", first, renewed, kept)
		}
	}
}

func TestAProgramThatHangsIsEnded(t *testing.T) {
	program := NewProgram([]string{"sleep", "600"})
	program.timeout = time.Millisecond
	_, err := program.Token(t.Context())
	Says(t, err, "did not finish")
}
