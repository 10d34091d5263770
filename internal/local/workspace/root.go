package workspace

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// rootDir returns the folder that a client's root stands for on this machine.
func rootDir(uri string) (string, error) {
	paths := rootPaths(uri, runtime.GOOS == "windows")
	if len(paths) == 0 {
		return "", errors.New("it is not a local folder")
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && filepath.IsAbs(path) {
			if !info.IsDir() {
				path = filepath.Dir(path)
			}
			return realPath(filepath.Clean(path)), nil
		}
	}
	return "", errors.New("it does not exist where this server runs")
}

// rootPaths returns the paths that a root may mean, likeliest first. Clients send URIs that are well formed, URIs that
// are only a path behind file://, and plain paths.
func rootPaths(uri string, windows bool) (paths []string) {
	scheme, rest, isURI := strings.Cut(uri, ":")
	scheme = strings.ToLower(scheme)
	switch {
	case !isURI || len(scheme) == 1 || strings.HasPrefix(uri, "/"):
		return []string{localPath("", uri, windows)}
	case scheme != "file" && scheme != "vscode-remote":
		return nil
	}
	spellings := []string{rest}
	if decoded, err := url.PathUnescape(rest); err == nil && decoded != rest {
		spellings = []string{decoded, rest}
	}
	for _, path := range spellings {
		host := ""
		if after, ok := strings.CutPrefix(path, "//"); ok && hasDrive(after) {
			path = after
		} else if ok {
			host, path, _ = strings.Cut(after, "/")
			path = "/" + path
		}
		if distribution, ok := strings.CutPrefix(host, "wsl+"); ok {
			host, path = "wsl.localhost", "/"+distribution+path
		} else if scheme == "vscode-remote" || strings.EqualFold(host, "localhost") {
			host = "" // an editor starts its servers on the remote machine
		}
		path = localPath(host, path, windows)
		if path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// localPath translates between Windows and WSL, since the client and the server may be on different sides.
func localPath(host, path string, windows bool) string {
	if hasDrive(strings.TrimPrefix(path, "/")) {
		path = strings.ReplaceAll(strings.TrimPrefix(path, "/"), `\`, "/")
		if !windows {
			return "/mnt/" + strings.ToLower(path[:1]) + path[2:]
		}
	}
	switch {
	case windows && host != "":
		return `\\` + host + strings.ReplaceAll(path, "/", `\`)
	case windows:
		return strings.ReplaceAll(path, "/", `\`)
	case host == "wsl.localhost" || host == "wsl$":
		_, path, _ = strings.Cut(path[1:], "/")
		return "/" + path
	case host != "":
		return ""
	}
	return path
}

func hasDrive(path string) bool {
	return len(path) >= 2 && path[1] == ':' && 'a' <= path[0]|0x20 && path[0]|0x20 <= 'z'
}

// The search below a root goes this deep, and through this many folders.
const (
	maxDepth   = 3
	maxFolders = 2000
)

// above returns the nearest checkout that holds dir, or nothing. A home directory that is itself a repository of
// dotfiles does not claim the folders in it.
func (m Machine) above(dir string) string {
	home := realPath(m.Home)
	for at := dir; at == dir || at != home; at = filepath.Dir(at) {
		if gitDirOf(at) != "" {
			return at
		}
		if at == filepath.Dir(at) {
			break
		}
	}
	return ""
}

// below returns the checkouts in the folders of dir, and whether it looked in them all. It does not search a whole
// home directory or disk.
func (m Machine) below(dir string) (checkouts []string, complete bool) {
	if dir == realPath(m.Home) || dir == filepath.Dir(dir) {
		return nil, true
	}
	level, seen := []string{dir}, 0
	for range maxDepth {
		var next []string
		for _, parent := range level {
			entries, _ := os.ReadDir(parent) // a folder that the user cannot read holds no work of theirs
			for _, entry := range entries {
				name, linked := entry.Name(), entry.Type()&os.ModeSymlink != 0
				if !entry.IsDir() && !linked || name[0] == '.' || name == "node_modules" || name == "vendor" {
					continue
				}
				seen++
				if seen > maxFolders {
					return checkouts, false
				}
				if path := filepath.Join(parent, name); gitDirOf(path) != "" {
					checkouts = append(checkouts, realPath(path))
				} else if !linked {
					next = append(next, path)
				}
			}
		}
		level = next
	}
	return checkouts, true
}
