//go:build !unix

package setup

import (
	"io/fs"
	"os"
)

// keepOwner does nothing where a new file inherits its folder's permissions.
func keepOwner(*os.File, fs.FileInfo) {}
