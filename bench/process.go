package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// process is a server on stdio. The client is this thin so that it adds next to nothing to what is measured.
type process struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

const handshake = `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"bench","version":"0"}}`

// start spawns a server and lists its tools. It returns the reply to each of the two requests, and the time to the last.
func start(s *subject, home string) (p *process, hello, listing []byte, took time.Duration, err error) {
	p = &process{cmd: exec.Command(s.command[0], s.command[1:]...)}
	p.cmd.Dir, p.cmd.Env = home, append([]string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}, s.env...)
	p.in, _ = p.cmd.StdinPipe() // fails only if called twice
	stdout, _ := p.cmd.StdoutPipe()
	p.out = bufio.NewReaderSize(stdout, 1<<20)
	began := time.Now()
	if err := p.cmd.Start(); err != nil {
		return nil, nil, nil, 0, err
	}
	if hello, err = p.ask("initialize", handshake); err == nil {
		fmt.Fprintln(p.in, `{"jsonrpc":"2.0","method":"notifications/initialized"}`)
		listing, err = p.ask("tools/list", `{}`)
	}
	if err != nil {
		p.stop()
	}
	return p, hello, listing, time.Since(began), err
}

// withServer starts a server in a home of its own, for as long as use runs.
func withServer(s *subject, use func(*process) error) error {
	home, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	p, _, _, _, err := start(s, home)
	if err != nil {
		return err
	}
	defer p.stop()
	return use(p)
}

func (p *process) ask(method, params string) ([]byte, error) {
	fmt.Fprintf(p.in, `{"jsonrpc":"2.0","id":"q","method":%q,"params":%s}`+"\n", method, params)
	for {
		line, err := p.out.ReadBytes('\n')
		if err != nil {
			return nil, fmt.Errorf("%s gave no answer to %s: %w", p.cmd.Path, method, err)
		}
		if bytes.Contains(line, []byte(`"id":"q"`)) {
			return line, nil
		}
	}
}

// call returns a tool's text. A tool's failure is an error that holds the text.
func (p *process) call(tool string, arguments json.RawMessage) (string, error) {
	line, err := p.ask("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments))
	if err != nil {
		return "", err
	}
	reply := gjson.ParseBytes(line)
	if failure := reply.Get("error.message"); failure.Exists() {
		return "", errors.New(failure.Str)
	}
	text := reply.Get("result.content.0.text").Str
	if reply.Get("result.isError").Bool() {
		return "", errors.New(text)
	}
	return text, nil
}

var (
	residentKiB = regexp.MustCompile(`VmRSS:\s*(\d+)`)
	peakKiB     = regexp.MustCompile(`VmHWM:\s*(\d+)`)
)

func (p *process) residentMiB() float64 {
	return statusMiB(strconv.Itoa(p.cmd.Process.Pid), residentKiB)
}

// peakMiB is the most that the server has held, plus the most that each of its living children has.
func (p *process) peakMiB() float64 {
	own := strconv.Itoa(p.cmd.Process.Pid)
	sum := statusMiB(own, peakKiB)
	threads, _ := filepath.Glob("/proc/" + own + "/task/*/children") // the pattern is valid
	for _, thread := range threads {
		children, _ := os.ReadFile(thread) // the thread may have ended
		for child := range strings.FieldsSeq(string(children)) {
			sum += statusMiB(child, peakKiB)
		}
	}
	return sum
}

// statusMiB reads Linux's process table, and gives 0 elsewhere.
func statusMiB(pid string, field *regexp.Regexp) float64 {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	match := field.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kib, _ := strconv.ParseFloat(string(match[1]), 64)
	return kib / 1024
}

func (p *process) stop() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait() // reports the kill
}

// result holds the members of the replies that are measured.
type result struct {
	Instructions string            `json:"instructions"`
	Tools        []json.RawMessage `json:"tools"`
	IsError      bool              `json:"isError"`
	Content      []struct {
		Text string `json:"text"`
	} `json:"content"`
}

func decode(line []byte) (result, error) {
	var reply struct {
		Result *result `json:"result"`
	}
	if err := json.Unmarshal(line, &reply); err != nil || reply.Result == nil || reply.Result.IsError {
		return result{}, fmt.Errorf("unexpected answer: %.300s", line)
	}
	return *reply.Result, nil
}
