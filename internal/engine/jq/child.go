package jq

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/itchyny/gojq"
)

const (
	childName = "gitlab-mcp-jq"
	// exitFailed says that stderr holds a message for the caller.
	exitFailed = 5
)

// init makes any program that links this package able to be the child, before its own main runs.
func init() {
	if len(os.Args) != 1 || os.Args[0] != childName {
		return
	}
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(maxMemory * 3 / 4)
	go watch()
	if err := serve(os.Stdin, os.Stdout); err != nil {
		fail(err)
	}
	os.Exit(0)
}

func fail(err error) {
	fmt.Fprint(os.Stderr, err)
	os.Exit(exitFailed)
}

// watch ends the child at its limits, also when the server is no longer there to do it.
func watch() {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for started := time.Now(); time.Since(started) < maxTime; time.Sleep(2 * time.Millisecond) {
		metrics.Read(samples)
		if samples[0].Value.Uint64()-samples[1].Value.Uint64() > maxMemory {
			fail(errMemory)
		}
	}
	fail(errTime)
}

// serve reads a program and a value, and writes each output on a line.
func serve(in io.Reader, out io.Writer) error {
	var (
		program string
		input   any
	)
	decoder := json.NewDecoder(bufio.NewReaderSize(in, 1<<20))
	decoder.UseNumber()
	if err := errors.Join(decoder.Decode(&program), decoder.Decode(&input)); err != nil {
		return fmt.Errorf("the data cannot be read as JSON: %w", err)
	}
	query, err := parse(program)
	if err != nil {
		return err
	}
	var lines bytes.Buffer
	encoder := newEncoder(program)
	err = each(query, input, func(output any) {
		encoder.encode(&lines, output)
		lines.WriteByte('\n')
		if lines.Len() > maxOutput {
			fail(fmt.Errorf("the program's output is larger than %d MiB: keep fewer fields or items", maxOutput>>20))
		}
	})
	if err != nil {
		return placeFailure(query, input, err)
	}
	_, err = lines.WriteTo(out)
	return err
}

// each runs a query, and visits its outputs until it fails.
func each(query *gojq.Query, input any, visit func(any)) error {
	code, err := compile(query)
	if err != nil {
		return err
	}
	for outputs := code.Run(input); ; {
		output, more := outputs.Next()
		if halt, halted := output.(*gojq.HaltError); !more || halted && halt.Value() == nil {
			return nil
		}
		if failure, failed := output.(error); failed {
			return failure
		}
		visit(output)
	}
}
