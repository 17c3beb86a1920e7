package rulebook

import (
	_ "embed" // for the page's template
	"fmt"
	"html/template"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/umpire/engine"
	"example.com/umpire/replays"
	"example.com/umpire/steps"
)

//go:embed page.html
var pageSource string

type page struct {
	Parts          []*part
	Rules          []pageRule
	Passed, Failed int
}

// part is a folder of features.
type part struct {
	Title    string
	Chapters []*chapter
}

// chapter is a feature.
type chapter struct {
	Anchor, Title, File string
	Prose               []string
	Passages            []*passage
}

// passage is a "Rule:" heading, a background, or a scenario.
type passage struct {
	Anchor, Title string
	Heading       bool
	Background    bool
	Prose         []string
	Rules         []engine.RuleID
	Steps         []*messages.Step
	Examples      []*messages.Examples
	Failures      []*steps.Failure
}

type pageRule struct {
	Entry
	Links []link
}

type link struct {
	Anchor, Title string
	Breaks        bool
}

// binder puts the results into chapters.
type binder struct {
	page
	chapters map[*steps.Feature]*chapter
	passages map[*messages.Scenario]*passage
	sections map[*messages.Rule]bool
}

// HTML writes the scenarios of a run and the rules as one page that needs no other file. Any other rule that a scenario
// is tagged with is described too, so that every link leads somewhere.
func HTML(w io.Writer, rules []*engine.Rule, results []steps.Result) error {
	b := binder{chapters: map[*steps.Feature]*chapter{}, passages: map[*messages.Scenario]*passage{}, sections: map[*messages.Rule]bool{}}
	rules = slices.Clone(rules)
	for _, result := range results {
		for _, id := range b.add(result).Rules {
			if rule, err := replays.FindRule(id); err == nil && !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
	}
	slices.SortFunc(rules, func(a, b *engine.Rule) int { return strings.Compare(string(a.ID), string(b.ID)) })
	for _, entry := range Entries(rules, results) {
		b.Rules = append(b.Rules, b.linked(entry))
	}
	slices.SortStableFunc(b.Parts, func(a, b *part) int { return strings.Compare(a.Title, b.Title) })
	layout, err := template.New("page").Parse(pageSource)
	if err != nil {
		return err
	}
	return layout.Execute(w, b.page)
}

func (b *binder) add(result steps.Result) *passage {
	s := result.Scenario
	p := b.passages[s.Syntax]
	if p == nil {
		c := b.chapterOf(s.Feature)
		if s.Section != nil && !b.sections[s.Section] {
			b.sections[s.Section] = true
			c.Passages = append(c.Passages, &passage{Heading: true, Title: s.Section.Name, Prose: paragraphs(s.Section.Description)})
			c.addBackground(s.Section.Children[0].Background)
		}
		p = &passage{
			Anchor: fmt.Sprintf("%s-%d", c.Anchor, s.Syntax.Location.Line), Title: s.Syntax.Name, Prose: paragraphs(s.Syntax.Description),
			Steps: s.Syntax.Steps, Examples: s.Syntax.Examples,
		}
		c.Passages, b.passages[s.Syntax] = append(c.Passages, p), p
	}
	for _, tag := range s.Tags {
		if id, claims := tag.Rule(); claims && !slices.Contains(p.Rules, id) {
			p.Rules = append(p.Rules, id)
		}
	}
	if b.Passed++; result.Failure != nil {
		b.Passed, b.Failed, p.Failures = b.Passed-1, b.Failed+1, append(p.Failures, result.Failure)
	}
	return p
}

// partTitles names the folders of the built-in features.
var partTitles = map[string]string{"attackwing": "Attack Wing", "assault": "Imperial Assault", "log": "Logs"}

func (b *binder) chapterOf(f *steps.Feature) *chapter {
	if c := b.chapters[f]; c != nil {
		return c
	}
	file, title := filepath.ToSlash(f.File), "Rulings"
	for folder := range strings.SplitSeq(path.Dir(file), "/") {
		if known := partTitles[folder]; known != "" {
			title = known
		}
	}
	c := &chapter{Anchor: fmt.Sprintf("f%d", len(b.chapters)+1), Title: f.Syntax.Name, File: file, Prose: paragraphs(f.Syntax.Description)}
	c.addBackground(f.Syntax.Children[0].Background)
	i := slices.IndexFunc(b.Parts, func(p *part) bool { return p.Title == title })
	if i < 0 {
		i, b.Parts = len(b.Parts), append(b.Parts, &part{Title: title})
	}
	b.Parts[i].Chapters, b.chapters[f] = append(b.Parts[i].Chapters, c), c
	return c
}

func (c *chapter) addBackground(background *messages.Background) {
	if background != nil {
		c.Passages = append(c.Passages, &passage{Background: true, Title: background.Name, Prose: paragraphs(background.Description), Steps: background.Steps})
	}
}

// linked gives a rule one link for each scenario or outline that is tagged with it.
func (b *binder) linked(entry Entry) pageRule {
	rule := pageRule{Entry: entry}
	for _, proof := range entry.Tagged {
		p := b.passages[proof.scenario.Syntax]
		if last := len(rule.Links) - 1; last >= 0 && rule.Links[last].Anchor == p.Anchor {
			rule.Links[last].Breaks = rule.Links[last].Breaks || proof.Breaks
		} else {
			rule.Links = append(rule.Links, link{Anchor: p.Anchor, Title: p.Title, Breaks: proof.Breaks})
		}
	}
	return rule
}

func paragraphs(description string) (all []string) {
	open := false
	for line := range strings.Lines(description) {
		line = strings.TrimSpace(line)
		switch {
		case line == "":
		case open && !strings.HasPrefix(line, "- "):
			all[len(all)-1] += " " + line
		default:
			all = append(all, line)
		}
		open = line != ""
	}
	return all
}
