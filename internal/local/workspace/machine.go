package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Machine says where the user's files are. The zero value has no working directory and no personal configuration.
type Machine struct {
	Dir  string // the working directory
	Home string
	// GitConfigs are read before a repository's own configuration, and SSHConfigs in order.
	GitConfigs, SSHConfigs []string
}

// Local returns the machine that this process runs on. It reads no file.
func Local(getenv func(string) string) Machine {
	m := Machine{Home: cmp.Or(getenv("HOME"), getenv("USERPROFILE"))}
	m.Dir, _ = os.Getwd() // a deleted directory is no workspace
	if getenv("GIT_CONFIG_NOSYSTEM") == "" {
		m.GitConfigs = append(m.GitConfigs, cmp.Or(getenv("GIT_CONFIG_SYSTEM"), "/etc/gitconfig"))
	}
	if global := getenv("GIT_CONFIG_GLOBAL"); global != "" {
		m.GitConfigs = append(m.GitConfigs, global)
	} else if m.Home != "" {
		xdg := cmp.Or(getenv("XDG_CONFIG_HOME"), filepath.Join(m.Home, ".config"))
		m.GitConfigs = append(m.GitConfigs, filepath.Join(xdg, "git", "config"), filepath.Join(m.Home, ".gitconfig"))
	}
	if m.Home != "" {
		m.SSHConfigs = append(m.SSHConfigs, filepath.Join(m.Home, ".ssh", "config"))
	}
	m.SSHConfigs = append(m.SSHConfigs, "/etc/ssh/ssh_config")
	return m
}

// resolve returns a path that a file names, which may start with ~ or be relative to dir.
func (m Machine) resolve(dir, path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		return filepath.Join(m.Home, rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

const (
	maxFileSize = 4 << 20
	// maxIncludes bounds the files read for one configuration, which also ends a cycle.
	maxIncludes = 64
)

// readText returns a small text file with Unix line ends. A missing one is empty, as is a pipe or a device.
func readText(path string) (string, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return "", nil
	}
	file, err := os.Open(path) //nolint:gosec // the user's own configuration
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	switch text := string(data); {
	case err != nil:
		return "", err
	case len(text) > maxFileSize:
		return "", fmt.Errorf("%s is larger than %d MiB", path, maxFileSize>>20)
	case strings.Contains(text, "\x00"):
		return "", fmt.Errorf("%s is not UTF-8 text", path)
	default:
		text = strings.ToValidUTF8(strings.TrimPrefix(text, "\ufeff"), "?")
		return strings.ReplaceAll(text, "\r\n", "\n"), nil
	}
}

// readLine returns a one-line file's text, or nothing if it cannot be read.
func readLine(elements ...string) string {
	text, _ := readText(filepath.Join(elements...))
	return strings.TrimSpace(text)
}

// realPath follows symbolic links where it can.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}
