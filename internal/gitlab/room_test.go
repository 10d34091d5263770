package gitlab

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"
)

// oneSeat returns a room for one reply of more than ten bytes.
func oneSeat(patience, lapse time.Duration) *Room {
	return &Room{rows: []row{{10, make(chan struct{}, 1)}}, patience: patience, lapse: lapse}
}

func readIn(ctx context.Context, c *Client, r Request) error {
	response, err := c.Do(ctx, r)
	if err == nil {
		_, err = response.Bytes()
	}
	return err
}

func TestLargeRepliesShareARoom(t *testing.T) {
	c := connect(t, serve(t, func(w http.ResponseWriter, r *http.Request) { respond(200, `"`+r.URL.Path+`"`)(w, r) }).URL)
	room, saved := oneSeat(time.Millisecond, time.Hour), file
	saved.Use = Saved
	first, leave := room.Enter(t.Context())
	if err := readIn(first, c, read); err != nil {
		t.Fatal(err)
	}
	second, _ := room.Enter(t.Context())
	wantError(t, readIn(second, c, read), Timeout, "busy with other large replies", "Call again")
	for _, exempt := range []Request{write, saved} {
		if err := readIn(second, c, exempt); err != nil {
			t.Errorf("%+v: %v", exempt, err)
		}
	}
	leave()
	if err := readIn(second, c, read); err != nil {
		t.Error(err)
	}
}

func TestASeatLapses(t *testing.T) {
	c, room := connect(t, serve(t, respond(200, `"a large reply"`)).URL), oneSeat(time.Minute, time.Millisecond)
	for range 2 {
		ctx, _ := room.Enter(t.Context())
		if err := readIn(ctx, c, read); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASeatedCallIsNotHeldUpByThoseThatWaitForIt(t *testing.T) {
	c, room := connect(t, serve(t, respond(200, `"a large reply"`)).URL), oneSeat(time.Minute, time.Hour)
	var calls sync.WaitGroup
	for range 2 * MaxOpen {
		calls.Go(func() {
			ctx, leave := room.Enter(t.Context())
			defer leave()
			for page := range 2 {
				if err := readIn(ctx, c, read); err != nil {
					t.Errorf("page %d: %v", page, err)
				}
			}
		})
	}
	calls.Wait()
}

func TestALogMayNotTrickle(t *testing.T) {
	c := connect(t, serve(t, begin(200, func(w http.ResponseWriter, r *http.Request) {
		for r.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond)
			_, _ = io.WriteString(w, ".")
			w.(http.Flusher).Flush()
		}
	})).URL)
	c.limits.silence = time.Second
	log := file
	log.Use = Scanned
	response, err := c.Do(t.Context(), log)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	_, err = io.Copy(new(strings.Builder), response.Body)
	wantError(t, err, Timeout, "too slowly")
}
