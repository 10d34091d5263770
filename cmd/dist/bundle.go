package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// bundle packs the Claude Desktop extension. A manifest chooses its command by system but not by processor, so macOS
// gets a universal binary, and Windows the amd64 one, which Windows 11 on Arm emulates.
func bundle(version string, manifest []byte, binaries map[platform][]byte, notices file) (file, error) {
	var fields map[string]any
	if err := json.Unmarshal(manifest, &fields); err != nil {
		return file{}, fmt.Errorf("the bundle's manifest: %w", err)
	}
	fields["version"] = semanticVersion(version)
	manifest, err := json.MarshalIndent(fields, "", "  ")
	if err != nil {
		return file{}, err
	}
	mac, err := universal(binaries[platform{"darwin", "amd64"}], binaries[platform{"darwin", "arm64"}])
	if err != nil {
		return file{}, err
	}
	content, err := zipped([]file{
		{name: "manifest.json", content: manifest},
		{name: "server/" + program, content: mac, executable: true},
		{name: "server/" + program + ".exe", content: binaries[platform{"windows", "amd64"}], executable: true},
		notices,
	})
	return file{name: program + "_" + version + ".mcpb", content: content}, err
}

var (
	release       = regexp.MustCompile(`^v?(\d+\.\d+\.\d+(?:[-+][0-9A-Za-z.+-]+)?)$`)
	notIdentifier = regexp.MustCompile(`[^0-9A-Za-z]+`)
)

// semanticVersion is what a manifest needs. A version that is not a release's becomes the build of 0.0.0.
func semanticVersion(version string) string {
	if match := release.FindStringSubmatch(version); match != nil {
		return match[1]
	}
	return "0.0.0+" + strings.Trim(notIdentifier.ReplaceAllString(version, "-"), "-")
}

// universal joins Mach-O programs into one file, as lipo does. Each stays byte for byte, so its signature holds.
func universal(programs ...[]byte) ([]byte, error) {
	const alignBits = 14 // a page on Apple silicon
	const page = 1 << alignBits
	header := []uint32{macho.MagicFat, uint32(len(programs))}
	joined := make([]byte, page)
	for _, code := range programs {
		thin, err := macho.NewFile(bytes.NewReader(code))
		if err != nil {
			return nil, fmt.Errorf("join the macOS binaries: %w", err)
		}
		joined = append(joined, make([]byte, (page-len(joined)%page)%page)...)
		header = append(header, uint32(thin.Cpu), thin.SubCpu, uint32(len(joined)), uint32(len(code)), alignBits)
		joined = append(joined, code...)
	}
	_, err := binary.Encode(joined, binary.BigEndian, header)
	return joined, err
}
