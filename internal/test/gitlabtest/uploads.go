package gitlabtest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"path"
	"strings"
)

// AddUpload stores a file and returns its link, /uploads/<secret>/<name>.
func (p *Project) AddUpload(name string, data []byte) string {
	defer p.server.lock()()
	return p.addUpload(name, data)
}

func (p *Project) addUpload(name string, data []byte) string {
	link := "/uploads/" + digest("upload", p.server.nextID())[:32] + "/" + name
	p.uploads[link] = data
	return link
}

// PNG returns a small picture, always the same.
func PNG() []byte {
	picture := image.NewPaletted(image.Rect(0, 0, 16, 16), color.Palette{color.White, color.Black})
	for i := range 16 {
		picture.SetColorIndex(i, i, 1)
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		panic(err)
	}
	return data.Bytes()
}

func uploadRoutes() []route {
	return []route{
		on("POST /projects/:id/uploads", SignedIn, createUpload),
		on("GET /projects/:id/uploads/:secret/:filename", Guest, func(c *call) reply {
			data, ok := c.project.uploads["/uploads/"+c.path["secret"]+"/"+c.path["filename"]]
			if !ok {
				return notFoundCapital()
			}
			// The type does not tell that it is an image.
			c.header.Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", c.path["filename"]))
			return success(blob{"application/octet-stream", data})
		}),
	}
}

func createUpload(c *call) reply {
	file, header, err := c.request.FormFile("file")
	if err != nil {
		c.require("file")
		return invalid("file is invalid")
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		return invalid("file is invalid")
	}
	name := strings.ReplaceAll(header.Filename, " ", "_")
	link, alt := c.project.addUpload(name, data), strings.TrimSuffix(name, path.Ext(name))
	markdown := fmt.Sprintf("[%s](%s)", name, link)
	if strings.HasPrefix(http.DetectContentType(data), "image/") {
		markdown = fmt.Sprintf("![%s](%s)", alt, link)
	}
	return created(fields{
		"id": c.server.nextID(), "alt": alt, "url": link, "markdown": markdown,
		"full_path": fmt.Sprintf("/-/project/%d%s", c.project.ID, link),
	})
}
