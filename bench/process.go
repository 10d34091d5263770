package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"time"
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

var residentKiB = regexp.MustCompile(`VmRSS:\s*(\d+)`)

// residentMiB reads Linux's process table, and gives 0 elsewhere.
func (p *process) residentMiB() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	match := residentKiB.FindSubmatch(status)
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
