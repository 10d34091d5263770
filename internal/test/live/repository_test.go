package live_test

import (
	"testing"

	"gitlab-mcp/internal/test/live"
)

func TestFindAndReadCode(t *testing.T) {
	w := live.New(t)
	library := w.In(w.NewProject(w.NewGroup(w.Group, "platform.v2"), "library"))
	library.Commit("main", files{"docs/a b#1.md": "# Größe\n\nRoundCents rounds half up.\n"})

	w.Until("group.projects", fields{"group_id": w.Group.Path, "include_subgroups": true}, library.Project.Path)
	library.Until("search.code", fields{"search": "RoundCents"}, "docs/a b#1.md")
	library.Do("repository.tree", fields{"recursive": true}, "docs/a b#1.md")
	library.Do("repository.read_file", fields{"file_path": "docs/a b#1.md", "end_line": 1}, "```\n# Größe\n```")
}

func TestMakeARemoteChange(t *testing.T) {
	w := live.New(t)
	w.Commit("main", files{"main.go": "package main\n\nconst greeting = \"hello\\n\"\n"})
	w.Do("repository.edit_files", fields{"branch": "fix/greeting", "start_branch": "main", "commit_message": "Greet the world", "edits": []fields{
		{"file_path": "main.go", "old_text": "hello", "new_text": "hello, world"},
	}})
	const want = "package main\n\nconst greeting = \"hello, world\\n\"\n"
	if got := w.API("GET $P/repository/files/main.go/raw?ref=fix%2Fgreeting", nil).Str; got != want {
		t.Errorf("main.go is %q, want %q", got, want)
	}
	w.Do("repository.read_file", fields{"file_path": "main.go", "ref": "main"}, `"hello\n"`)
}

func TestWriteReleaseNotes(t *testing.T) {
	w := live.New(t)
	w.API("POST $P/repository/tags", fields{"tag_name": "app/v1.0.0", "ref": "main"})
	head := w.Commit("main", files{"docs/usage.md": "# Usage\n"})

	w.Do("tag.list", nil, "app/v1.0.0")
	w.Do("repository.compare", fields{"from": "app/v1.0.0", "to": "main"}, "Change main", "docs/usage.md")
	w.Do("release.create", fields{"tag_name": "app/v1.1.0", "ref": "main", "description": "Adds a usage guide."})
	w.Expect("$P/releases/"+live.Escape("app/v1.1.0"), "commit.id", head)
	w.Do("release.get", fields{"tag_name": "app/v1.1.0"}, "Adds a usage guide.")
}
