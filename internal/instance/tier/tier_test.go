package tier

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/test/gitlabtest"
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// licensor answers /license with the token as the plan, once its gate is open.
type licensor struct {
	url      string
	requests atomic.Int32
	broken   atomic.Bool
	open     func()
}

func gatedLicensor(t *testing.T) *licensor {
	gate := make(chan struct{})
	l := &licensor{open: sync.OnceFunc(func() { close(gate) })}
	l.url = serve(t, func(w http.ResponseWriter, r *http.Request) {
		l.requests.Add(1)
		<-gate
		if l.broken.Load() {
			gitlabtest.Canned(200, "down for maintenance")(w, r)
			return
		}
		gitlabtest.Canned(200, fmt.Sprintf(`{"plan":%q}`, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")))(w, r)
	})
	t.Cleanup(l.open)
	return l
}

func openLicensor(t *testing.T) *licensor {
	l := gatedLicensor(t)
	l.open()
	return l
}

func (l *licensor) asked(t *testing.T, want int32) {
	t.Helper()
	if got := l.requests.Load(); got != want {
		t.Errorf("GitLab was asked %d times, want %d", got, want)
	}
}

// settled returns the local user's decision once no detection is running.
func settled(t *testing.T, d *Detector) Decision {
	for e := d.start(Caller{}); t.Context().Err() == nil; time.Sleep(time.Millisecond) {
		d.mu.Lock()
		running, decision := e.running, e.decision
		d.mu.Unlock()
		if !running {
			return decision
		}
	}
	return Decision{}
}

func after(wait time.Duration) func() time.Time {
	return func() time.Time { return time.Now().Add(wait) }
}

func files(dir string) []string {
	names, _ := filepath.Glob(filepath.Join(dir, diskFolder, "*"))
	return names
}

func TestAHangingGitLabIsWaitedForOnce(t *testing.T) {
	l := gatedLicensor(t)
	d := detector(t, l.url, "premium", Options{})
	if d.brief >= 1500*time.Millisecond {
		t.Errorf("a listing may wait %s", d.brief)
	}
	d.brief, d.timeout = time.Millisecond, time.Hour
	if tier := d.Listed(t.Context(), Caller{}).Tier; tier != catalog.Free {
		t.Errorf("listed at %s", tier)
	}
	expect(t, d.Await(t.Context(), Caller{}), catalog.Free, SourceNoAnswer)

	l.open()
	expect(t, settled(t, d), catalog.Premium, SourceLicense)
	if tier := d.Listed(t.Context(), Caller{}).Tier; tier != catalog.Free {
		t.Errorf("the listing changed to %s", tier)
	}
	l.asked(t, 1)
}

func TestACancelledRequestNeitherWaitsNorDecides(t *testing.T) {
	l := gatedLicensor(t)
	d := detector(t, l.url, "premium", Options{})
	d.brief = time.Hour
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	d.Listed(ctx, Caller{})
	l.open()
	if tier := d.Listed(t.Context(), Caller{}).Tier; tier != catalog.Premium {
		t.Errorf("listed at %s", tier)
	}
}

func TestRemoteCallersAreKeptApartAndOffDisk(t *testing.T) {
	l, dir := openLicensor(t), t.TempDir()
	d := detector(t, l.url, "ultimate", Options{CacheDir: dir})
	var callers sync.WaitGroup
	for i := range 30 {
		tier := catalog.Tier(i % 3)
		callers.Go(func() {
			expect(t, d.Await(t.Context(), Caller{Remote: true, Token: tier.String()}), tier, SourceLicense)
		})
	}
	callers.Wait()
	expect(t, d.Await(t.Context(), Caller{Remote: true}), catalog.Free, SourceNoToken)
	l.asked(t, 3)

	premium := Caller{Remote: true, Token: "premium"}
	if err := d.Forget(premium); err != nil {
		t.Fatal(err)
	}
	d.Await(t.Context(), premium)
	d.Await(t.Context(), Caller{Remote: true, Token: "free"})
	l.asked(t, 4)

	for i := range maxCallers {
		d.Await(t.Context(), Caller{Remote: true, Token: fmt.Sprint("free_", i)})
	}
	if d.remotes.Len() != maxCallers || len(files(dir)) > 0 {
		t.Errorf("%d callers in memory, and on disk %v", d.remotes.Len(), files(dir))
	}
}

func TestASecondStartReadsTheDisk(t *testing.T) {
	l, dir := openLicensor(t), t.TempDir()
	start := func(token string, later time.Duration) *Detector {
		d := detector(t, l.url, token, Options{CacheDir: dir})
		d.now = after(later)
		return d
	}
	for range 2 {
		expect(t, settled(t, start("gold_secret", 0)), catalog.Ultimate, SourceLicense)
	}
	l.asked(t, 1)
	file := files(dir)[0]
	if data, err := os.ReadFile(file); err != nil || strings.Contains(file+string(data), "gold_secret") {
		t.Errorf("%s holds %s, %v", file, data, err)
	}

	if err := os.WriteFile(file, []byte(`{"tier":"plat`), 0o600); err != nil {
		t.Fatal(err)
	}
	expect(t, settled(t, start("gold_secret", 0)), catalog.Ultimate, SourceLicense)
	expect(t, settled(t, start("silver", 0)), catalog.Premium, SourceLicense)
	settled(t, start("silver", 25*time.Hour))
	settled(t, start("silver", 0)) // the clock was set back
	l.asked(t, 5)

	l.broken.Store(true)
	d := start("silver", 25*time.Hour)
	expect(t, settled(t, d), catalog.Premium, SourceLicense)
	if err := d.Forget(Caller{}); err != nil {
		t.Fatal(err)
	}
	expect(t, settled(t, d), catalog.Free, SourceNoAnswer)
	if left := files(dir); len(left) > 0 {
		t.Errorf("left on disk: %v", left)
	}
}

func TestAFailureIsSoonTriedAgain(t *testing.T) {
	l := openLicensor(t)
	l.broken.Store(true)
	d := detector(t, l.url, "premium", Options{})
	expect(t, settled(t, d), catalog.Free, SourceNoAnswer)
	l.broken.Store(false)
	expect(t, settled(t, d), catalog.Free, SourceNoAnswer)
	d.now = after(time.Minute)
	expect(t, settled(t, d), catalog.Premium, SourceLicense)
}

func TestAnUnwritableCacheIsNoFailure(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	expect(t, settled(t, detector(t, openLicensor(t).url, "premium", Options{CacheDir: file})), catalog.Premium, SourceLicense)
}
