package htmlreport

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"example.com/umpire/cmd/umpire/internal/render"
	"example.com/umpire/cmd/umpire/internal/terminal"
	"example.com/umpire/engine"
	"example.com/umpire/replays"
)

//go:embed page
var page embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"count": terminal.Count, "rule": findRule, "listRemarks": render.ListRemarks, "join": strings.Join,
		"plus": func(a, b int) int { return a + b }, "minus": func(a, b int) int { return a - b },
	}).ParseFS(page, "page/*.html"))
})

// findRule returns nil for what cites no rule, such as a note.
func findRule(id engine.RuleID) *engine.Rule {
	if id == "" {
		return nil
	}
	rule, _ := replays.FindRule(id)
	return rule
}

// assets is the page's style and script, with a policy that lets the browser run those two and fetch nothing.
type assets struct {
	Style  template.CSS
	Script template.JS
	Policy string
}

func newAssets() assets {
	style, script := joinFiles("page/*.css"), "'use strict';{\n"+joinFiles("page/*.js")+"}"
	return assets{
		Style: template.CSS(style), Script: template.JS(script),
		Policy: fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s", digest(style), digest(script)),
	}
}

// joinFiles joins embedded files in the order of their names, which are numbered for that purpose.
func joinFiles(pattern string) string {
	var text strings.Builder
	names, _ := fs.Glob(page, pattern) // the pattern is a constant, and the files are in the binary
	for _, name := range names {
		file, _ := page.ReadFile(name)
		text.Write(file)
	}
	// A browser drops carriage returns before it checks the digest, and a checkout on Windows may have added them.
	return strings.ReplaceAll(text.String(), "\r", "")
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
