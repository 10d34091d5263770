package gitlab

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

var errNoRoom = errors.New("no room for the reply")

// Room bounds the memory that the replies of all calls take together. A call needs one more seat each time its replies
// pass a size, and the larger the size, the fewer the seats. All take them in one order, so none waits in a circle.
type Room struct {
	rows []row
	// patience is how long a call waits for its seats. After lapse its seats are freed and its count starts again, so
	// that a slow download or a long wait cannot keep them.
	patience, lapse time.Duration
}

type row struct {
	above int64 // bytes
	seats chan struct{}
}

// NewRoom returns an empty room.
func NewRoom() *Room {
	seats := func(n int) chan struct{} { return make(chan struct{}, n) }
	return &Room{
		rows:     []row{{256 << 10, seats(32)}, {1 << 20, seats(8)}, {4 << 20, seats(2)}, {12 << 20, seats(1)}},
		patience: 30 * time.Second, lapse: 15 * time.Second,
	}
}

// stay is one call's use of a room.
type stay struct {
	room *Room
	rows atomic.Int32 // in which it has a seat

	mu     sync.Mutex
	bytes  int64
	waited time.Duration
	ends   *time.Timer
}

type stayKey struct{}

// Enter returns a context whose replies are counted, until leave says that they are no longer in memory.
func (r *Room) Enter(ctx context.Context) (_ context.Context, leave func()) {
	s := &stay{room: r}
	return context.WithValue(ctx, stayKey{}, s), s.leave
}

// stayOf returns nil for a context that has entered no room.
func stayOf(ctx context.Context) *stay {
	s, _ := ctx.Value(stayKey{}).(*stay)
	return s
}

func (s *stay) seated() bool { return s != nil && s.rows.Load() > 0 }

// keep counts bytes that were read, and waits for the seats that they need. It counts itself in waiting meanwhile.
func (s *stay) keep(ctx context.Context, bytes int, waiting *atomic.Int32) error {
	waiting.Add(1)
	defer waiting.Add(-1)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ends == nil {
		s.ends = time.AfterFunc(s.room.lapse, s.leave)
	}
	s.bytes += int64(bytes)
	for _, row := range s.room.rows[s.rows.Load():] {
		if s.bytes <= row.above {
			break
		}
		s.ends.Stop()
		began := time.Now()
		err := row.sit(ctx, s.room.patience-s.waited)
		s.waited += time.Since(began)
		s.ends.Reset(s.room.lapse)
		if err != nil {
			return err
		}
		s.rows.Add(1)
	}
	return nil
}

func (r row) sit(ctx context.Context, patience time.Duration) error {
	select {
	case r.seats <- struct{}{}:
		return nil
	default:
	}
	select {
	case r.seats <- struct{}{}:
		return nil
	case <-time.After(patience):
		return errNoRoom
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *stay) leave() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, row := range s.room.rows[:s.rows.Swap(0)] {
		<-row.seats
	}
	if s.ends != nil {
		s.ends.Stop()
	}
	s.bytes, s.waited, s.ends = 0, 0, nil
}
