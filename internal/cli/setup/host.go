package setup

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"gitlab-mcp/internal/app/config"
)

// Host is the machine that the client runs on.
type Host struct {
	OS     string // as runtime.GOOS
	Getenv func(string) string
}

// environment returns what the server needs of the shell's environment beside its settings, because desktop
// applications and Codex do not pass that on.
func (h Host) environment() (variables []config.Variable) {
	for _, name := range []string{"HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"} {
		v := config.Variable{Name: name, Aliases: []string{name, strings.ToLower(name)}}
		if h.Getenv(name) == "" {
			v.Name = strings.ToLower(name)
		}
		if v.Value = h.Getenv(v.Name); v.Value == "" {
			continue
		}
		if strings.Contains(v.Value, "@") {
			v.Value, v.Secret = "", true
		}
		variables = append(variables, v)
	}
	// What login stores is found through this variable.
	if folder := h.Getenv("XDG_CONFIG_HOME"); folder != "" && folder != below(h.home(), ".config") {
		variables = append(variables, config.Variable{Name: "XDG_CONFIG_HOME", Value: folder})
	}
	return variables
}

// keyringVariables lead to the keyring. Their values last one desktop session, so they are passed on, never written.
func (h Host) keyringVariables() []string {
	if h.OS == "windows" || h.OS == "darwin" {
		return nil
	}
	return []string{"DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"}
}

func (h Host) home() string {
	if h.OS == "windows" {
		return cmp.Or(h.Getenv("USERPROFILE"), h.Getenv("HOME"))
	}
	return h.Getenv("HOME")
}

// appData is where desktop applications keep their settings.
func (h Host) appData() string {
	switch h.OS {
	case "windows":
		return cmp.Or(h.Getenv("APPDATA"), below(h.home(), "AppData", "Roaming"))
	case "darwin":
		return below(h.home(), "Library", "Application Support")
	}
	return h.xdgConfig()
}

func (h Host) xdgConfig() string {
	if xdg := h.Getenv("XDG_CONFIG_HOME"); filepath.IsAbs(xdg) {
		return xdg
	}
	return below(h.home(), ".config")
}

func (h Host) vsCode() string {
	portable := below(h.Getenv("VSCODE_PORTABLE"), "user-data")
	return cmp.Or(portable, below(cmp.Or(h.Getenv("VSCODE_APPDATA"), h.appData()), "Code"))
}

func (h Host) zed() string {
	switch h.OS {
	case "windows":
		return below(h.appData(), "Zed")
	case "darwin":
		return below(h.home(), ".config", "zed")
	}
	return below(h.xdgConfig(), "zed")
}

// claudeDesktop prefers the private folder of a Windows package, which hides the usual one from the application.
func (h Host) claudeDesktop() string {
	if packages := below(h.Getenv("LOCALAPPDATA"), "Packages"); h.OS == "windows" && packages != "" {
		entries, _ := os.ReadDir(packages) // without the folder there is no package
		for _, entry := range entries {
			folder := filepath.Join(packages, entry.Name(), "LocalCache", "Roaming", "Claude")
			if !strings.HasPrefix(entry.Name(), "Claude_") {
				continue
			}
			if _, err := os.Stat(folder); err == nil {
				return folder
			}
		}
	}
	return below(h.appData(), "Claude")
}

// below joins a path to a base, and is empty if the base is unknown.
func below(base string, path ...string) string {
	if base == "" {
		return ""
	}
	return filepath.Join(base, filepath.Join(path...))
}

// firstFound returns the first of the files in a folder that exists, or else the last.
func firstFound(folder string, names ...string) (file string) {
	for _, name := range names {
		file = below(folder, name)
		if _, err := os.Lstat(file); err == nil {
			break
		}
	}
	return file
}
