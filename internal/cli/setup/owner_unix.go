//go:build unix

package setup

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner matters under sudo. Anybody else may be refused, and then owns the file as after any editor's save.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}
