package replay

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	recordedHost = "127.0.0.1:8929"
	// URL is GitLab's address in the recording. Parameters, scripts and results use it, whatever the real port is.
	URL = "http://" + recordedHost
)

// tierProbes are asked once by a process, so that they stand under only one of its calls.
var tierProbes = []string{"/license", "/metadata"}

// evidenceReads matches the questions that are asked to choose advice. The recording predates them.
var evidenceReads = regexp.MustCompile(
	`^GET /(user|personal_access_tokens/self|projects/[^/]+(/repository/commits/[^/]+)?|groups/[^/]+/members/all/\d+)$|maxAccessLevel`)

func seeksEvidence(request Request) bool { return evidenceReads.MatchString(request.String()) }

// gitlab is the loopback server that answers for the call under way.
type gitlab struct {
	t                      testing.TB
	recording              Recording
	host                   string
	toLive, toRecorded     *strings.Replacer
	mu                     sync.Mutex
	script, fallbackScript []Reply
	borrows                bool
	adviceDue              bool // the call has met a refusal or an empty list
	call                   Call
	unused                 []*Exchange
	requests               []Request
	changes                []string
}

// startGitLab listens on a port of four digits, as the recorded one has: a text's cut depends on the address's length.
func startGitLab(t testing.TB, dir string) *gitlab {
	t.Helper()
	var listener net.Listener
	var err error
	for range 200 {
		listener, err = net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", 2000+rand.N(8000)))
		if err == nil {
			break
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	host := listener.Addr().String()
	g := &gitlab{
		t: t, recording: Load(t), host: host,
		toLive:     strings.NewReplacer(recordedHost, host, url.QueryEscape(recordedHost), url.QueryEscape(host), "{dir}", dir),
		toRecorded: strings.NewReplacer(host, recordedHost, url.QueryEscape(host), url.QueryEscape(recordedHost), dir, "{dir}"),
	}
	server := &http.Server{Handler: g, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // returns when the server is closed
	t.Cleanup(func() { _ = server.Close() })
	return g
}

func (g *gitlab) begin(call Call) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.call, g.unused, g.requests, g.changes = call, nil, nil, nil
	g.adviceDue = false
	for i := range call.Exchanges {
		g.unused = append(g.unused, &call.Exchanges[i])
	}
}

// end returns the call's requests, and how they depart from the recorded ones.
func (g *gitlab) end() (requests []Request, changes []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, x := range g.unused {
		if request := x.request(); !request.Reads() {
			g.changes = append(g.changes, "not sent: "+request.String())
		}
	}
	return g.requests, slices.Sorted(slices.Values(g.changes))
}

func (g *gitlab) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // a cut body matches nothing
	request := newRequest(r.Method, g.toRecorded.Replace(r.RequestURI), r.Header.Get("Content-Type"), g.toRecorded.Replace(string(body)))
	g.mu.Lock()
	defer g.mu.Unlock()
	g.requests = append(g.requests, request)
	x := g.answer(request)
	if x == nil && g.adviceDue && seeksEvidence(request) {
		x = &Exchange{Status: http.StatusTeapot} // the fact stays unknown
	}
	if x == nil || x.Reply.Omitted > 0 {
		g.t.Errorf("%s: neither the recording nor a script answers %.600s", g.call, request)
		http.Error(w, "not recorded", http.StatusTeapot) // a status that is neither retried nor explained
		return
	}
	reply := g.toLive.Replace(x.Reply.Text) + string(x.Reply.Binary)
	g.adviceDue = g.adviceDue || x.Status >= 400 || reply == "[]" || strings.Contains(reply, `"errors":[{`) ||
		strings.HasSuffix(reply, ":null}}")
	if x.Method == "" && json.Valid([]byte(reply)) {
		w.Header().Set("Content-Type", "application/json")
	}
	for name, value := range x.Headers {
		w.Header().Set(name, g.toLive.Replace(value))
	}
	w.WriteHeader(x.Status)
	_, _ = io.WriteString(w, reply)
}

// answer tries the sources in order, the most faithful first.
func (g *gitlab) answer(request Request) *Exchange {
	same := func(x *Exchange) bool {
		if x.Method != request.Method || !strings.Contains(x.Path, request.Path) { // spares most of the parsing
			return false
		}
		recorded := x.request()
		if x.Request.Omitted > 0 || request.Path == "/oauth/token" { // the stored sign-in was not recorded
			recorded.Body = request.Body
		}
		return recorded == request || request.Path == graphQLPath && meaning(recorded.Body) == meaning(request.Body)
	}
	own := g.take(same)
	if own == nil && !request.Reads() {
		g.changes = append(g.changes, "sent: "+request.String())
	}
	if x := scripted(g.script, g.call.Line, request); x != nil {
		return x
	}
	if own != nil {
		return own
	}
	if x := g.recordedRead(request, same); x != nil || !g.borrows {
		return x
	}
	if x := scripted(g.fallbackScript, g.call.Line, request); x != nil {
		return x
	}
	changed := g.take(func(x *Exchange) bool { return x.request().route() == request.route() })
	if changed != nil {
		g.changes = append(g.changes, "not sent: "+changed.request().String())
		if request.Reads() {
			g.changes = append(g.changes, "sent: "+request.String())
		}
	}
	return changed
}

// take uses up the first of the call's own exchanges that matches.
func (g *gitlab) take(matches func(*Exchange) bool) *Exchange {
	i := slices.IndexFunc(g.unused, matches)
	if i < 0 {
		return nil
	}
	x := g.unused[i]
	g.unused = slices.Delete(g.unused, i, i+1)
	return x
}

// recordedRead returns the same read by the same user: the last one up to this call, or else the first one after it.
func (g *gitlab) recordedRead(request Request, same func(*Exchange) bool) (found *Exchange) {
	if !request.Reads() {
		return nil
	}
	anywhere := g.borrows || slices.Contains(tierProbes, request.Path)
	for _, line := range g.recording {
		if line.Line != g.call.Line && (!anywhere || line.User != g.call.User || line.Area != g.call.Area) {
			continue
		}
		for i := range line.Exchanges {
			if found != nil && line.Line > g.call.Line {
				return found
			}
			if x := &line.Exchanges[i]; same(x) && x.Reply.Omitted == 0 {
				found = x
			}
		}
	}
	return found
}
