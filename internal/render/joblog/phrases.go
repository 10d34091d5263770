package joblog

import (
	"strings"
	"sync"
)

// signs is a set of things that a line shows about itself.
type signs uint32

const (
	exhausted  signs = 1 << iota // the machine ran out of something, or the process was killed
	cause                        // a reason, such as a missing file or a refused connection
	thrown                       // an exception, a panic or a failed assertion
	labelled                     // its tool calls it an error
	located                      // it starts with a file and a line number
	failedTest                   // it names a test or a check that failed
	mention                      // a word of failure, which may be innocent
	summary                      // it says that something failed, but not why
	warning
	chatter   // progress, a passing test or a message of a low level
	advice    // what a tool prints after every failure, or every run
	frame     // a line of a stack trace
	succeeded // a step ended well, so that what it printed is unlikely to be the cause
	stamped   // it starts with a time, as a running program's own log does
)

// phrases holds what common tools print, in lower case, parted by "|" or a new line. A phrase matches whole words
// outside paths and names. One that starts with ^ matches the start of a line's message instead.
var phrases = map[signs]string{
	exhausted: `no space left|not enough space|disk quota exceeded|disk full|enospc|too many open files
		out of memory|outofmemoryerror|cannot allocate memory|memory exhausted|memory allocation of|heap space|oomkilled
		sigkill|signal: killed|killed signal|signal 9|^killed|killed process|was evicted
		segmentation fault|segfault|sigsegv|sigabrt|sigbus|sigill|core dumped|stack overflow|bus error|illegal instruction
		log exceeded limit|timeout was exceeded`,

	cause: `permission denied|access denied|accessdenied|access is denied|is denied|^denied:|operation not permitted|eacces|eperm
		unauthorized|not authorized|forbidden|authentication failed|authentication required|invalid credentials|not allowed to
		host key verification|has expired|read-only file system
		command not found|not found|no such file|no such host|no such module|enoent|does not exist|is not recognized
		cannot find|can't find|could not find|couldn't find|unable to find|unable to locate|cannot stat|cannot open|can't open
		cannot access|cannot create|cannot load|cannot import|no module named|no matching|no rule to make|missing script
		manifest unknown|exec format error|bad interpreter|unbound variable|parameter not set|is not set|must be set
		could not resolve|couldn't resolve|cannot resolve|can't resolve|unable to resolve|could not be resolved|unresolved
		connection refused|connection reset|connection closed|could not connect|cannot connect|unable to connect
		failed to connect|unable to access|timed out|deadline exceeded|i/o timeout|handshake timeout|broken pipe|unexpected eof
		network is unreachable|no route to host|name resolution|name or service not known|address already in use
		econnrefused|econnreset|etimedout|enotfound|eai_again|eresolve|eintegrity
		too many requests|toomanyrequests|rate limit|service unavailable|bad gateway|gateway timeout|too large
		certificate problem|certificate verify failed|verification failed|unknown authority|self-signed certificate
		undefined reference|undefined symbol|undefined method|undefined variable|undefined:|is not defined|undeclared
		multiple definition|syntax error|parse error|unexpected token|is not a function|is not assignable|mismatched types
		unknown option|unknown flag|unknown command|unrecognized option|unrecognized arguments|invalid option|unknown revision
		version solving failed|conflicting dependencies|unmet dependencies|incompatible|checksum mismatch|out of sync
		needs to be updated|^conflict (|merge conflict|non-fast-forward|^! [rejected]|^! [remote rejected]
		does not meet|not met|below the minimum|not reached|data race|deadlock`,

	thrown: `panicked at|^panic:|^fatal error:|^traceback (most|^caused by:|^caused:|exception in thread|unhandled exception|uncaught
		assertion failed|assertion failure|failed asserting|^assert |^e   |^failure/error:|^expect(|^expected:|^expected |^received:
		^actual:|but was|but got|^** (|addresssanitizer|undefinedbehaviorsanitizer|^thread '`,

	labelled: `^e: |^err:|^npm err!|^err_|^errors:|^fatal|^error|^abort|^! latex error|^! undefined|^! package|^curl: (|^[e]
		^execution failed for|^cmake error|^diff in |^would reformat|^--- a/|^[warn] code style|^your requirements could not
		^level=error|^level=fatal|^erro[|^fata[|^critical:`,

	failedTest: `^--- fail|^fail |^fail:|^failed |^[fail|^[  failed  ]|^not ok|^● |^✕|^✗|^✖|^×|^✘|^❌|^⨯|^rspec ./|^___|^failure:`,

	mention: `error|errors|fail|fails|failed|failing|failure|failures|fatal|panic|exception|crash|crashed|aborted|aborting
		cannot|can't|could not|couldn't|unable to|invalid|illegal|missing|unexpected|unknown|unsupported|not supported|undefined
		denied|refused|rejected|timeout|exceeded|exceeds|mismatch|conflict|corrupt|expired|killed|terminated|required|must
		violation|violations|vulnerability|vulnerabilities|offenses|critical|incorrect|incorrectly|differ|differs|outdated
		out of date|not formatted|does not match|no such`,

	summary: `could not compile|aborting due to|build failed|build failure|build as failure|compilation error :|compilation failed
		compilation terminated|test failed, to|tests failed|test result: failed|failing tests|test failures|tests run:
		exit code|exit status|exited with|non-zero|returned 1|command failed|elifecycle|did not complete successfully
		^make: ***|^make[|^gmake|^ninja: build stopped|^finished: failure|^failures:|^tests:|^test suites:|^> task|^fail	|^failed!
		^npm err! code|^npm error code|^npm err! errno|^npm err! path|^npm error path|^npm err! command|^npm error command`,

	warning: `^warn|^[warn|^w: |^npm warn|^deprecat|^level=warn|warning:|deprecationwarning|ignored)|retrying|will retry`,

	chatter: `^ok |^ok	|^ok:|^pass|^--- pass|^--- skip|^=== |^✓|^✔|^√|^[       ok ]|^[ run      ]|^[debug|^debug|^trace |^[trace
		^compiling |^checking |^download|^fresh |^running |^installing |^collecting |^fetching |^unpacking |^extracting
		^requirement already|^using cached|^preparing to|^selecting previously|^setting up |^get:|^hit:|^go: downloading
		^progress|^remote: counting|^remote: compressing|^receiving objects|^resolving deltas|^-- looking for|^-- performing test
		^+ |^++ `,

	advice: `re-run maven|for more information|for more details|to see the full stack|after correcting the problems|mvn <goals>|mvn <args>
		run with --stacktrace|run with --info|run with --scan|rust_backtrace|get more help|complete log of this run|log of this run|this is probably not a problem
		^[error] [help|^[error] -> [help|^* try:|^info visit|^see also|this error originates from|detailed explanations
		during handling of the above|stacktraces are turned on|^real	|^user	|^sys	`,

	succeeded: `test result: ok|build success|build successful|build succeeded|successfully built|successfully installed
		compiled successfully`,
}

type phrase struct {
	text  string
	signs signs
}

// phraseIndex finds phrases without trying each: those of a line's start by their first byte, others by their first word.
type phraseIndex struct {
	starts [256][]phrase
	words  map[string][]phrase
}

var indexedPhrases = sync.OnceValue(func() *phraseIndex {
	index := &phraseIndex{words: map[string][]phrase{}}
	for shown, list := range phrases {
		for text := range strings.SplitSeq(strings.ReplaceAll(list, "\n\t\t", "|"), "|") {
			if start, anchored := strings.CutPrefix(text, "^"); anchored {
				index.starts[start[0]] = append(index.starts[start[0]], phrase{start, shown})
				continue
			}
			word := text[:wordEnd([]byte(text), 0)]
			index.words[word] = append(index.words[word], phrase{text, shown})
		}
	}
	return index
})
