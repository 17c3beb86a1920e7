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
	"unicode"
	"unicode/utf8"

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

	// order sorts a game's parts together, with its base rules first.
	order string
}

// chapter is a feature.
type chapter struct {
	Anchor, Title, File string
	Prose               []paragraph
	Passages            []*passage
}

// passage is a "Rule:" heading, a background, or a scenario.
type passage struct {
	Anchor, Title string
	Heading       bool
	Background    bool
	Prose         []paragraph
	Rules         []engine.RuleID
	Steps         []step
	Examples      []*messages.Examples
	Failures      []*steps.Failure
}

type step struct {
	*messages.Step
	// SetUp is the text of the set-up that the step names, if it does.
	SetUp string
}

func stepsOf(f *steps.Feature, written []*messages.Step) []step {
	all := make([]step, len(written))
	for i, s := range written {
		all[i] = step{Step: s, SetUp: f.SetUpOf(s.Text)}
	}
	return all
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
	slices.SortStableFunc(b.Parts, func(a, b *part) int { return strings.Compare(a.order, b.order) })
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
			c.addBackground(s.Feature, s.Section.Children[0].Background)
		}
		p = &passage{
			Anchor: fmt.Sprintf("%s-%d", c.Anchor, s.Syntax.Location.Line), Title: s.Syntax.Name, Prose: paragraphs(s.Syntax.Description),
			Steps: stepsOf(s.Feature, s.Syntax.Steps),
		}
		c.Passages, b.passages[s.Syntax] = append(c.Passages, p), p
	}
	p.addRow(s)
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

// addRow copies an outline's rows one by one, so that the page shows only those that were run.
func (p *passage) addRow(s *steps.Scenario) {
	for _, examples := range s.Syntax.Examples {
		i := slices.IndexFunc(examples.TableBody, func(row *messages.TableRow) bool { return int(row.Location.Line) == s.Line })
		if i < 0 {
			continue
		}
		if n := len(p.Examples); n == 0 || p.Examples[n-1].TableHeader != examples.TableHeader {
			p.Examples = append(p.Examples, &messages.Examples{Name: examples.Name, TableHeader: examples.TableHeader})
		}
		shown := p.Examples[len(p.Examples)-1]
		shown.TableBody = append(shown.TableBody, examples.TableBody[i])
	}
}

var (
	// gameFolders names the folders of the built-in features.
	gameFolders = map[string]string{"attackwing": "Attack Wing", "assault": "Imperial Assault", "log": "Logs"}
	// baseFolders hold a game's base rules, in the order that a player learns them. Cards and missions follow.
	baseFolders = []string{"play", "table", "campaign", "board", "attacks", "damage-cards", "skirmish", "building"}
)

func partOf(file string) part {
	folders := strings.Split(path.Dir(file), "/")
	at := slices.IndexFunc(folders, func(folder string) bool { return gameFolders[folder] != "" })
	if at < 0 {
		return part{Title: "Rulings"}
	}
	game, below := gameFolders[folders[at]], path.Join(folders[at+1:]...)
	if below == "" {
		return part{Title: game, order: game}
	}
	rank := slices.Index(baseFolders, below)
	if rank < 0 {
		rank = len(baseFolders)
	}
	return part{Title: game + ": " + titleOf(below), order: fmt.Sprintf("%s %02d", game, rank)}
}

// titleOf turns "borg-sphere" into "Borg Sphere".
func titleOf(folder string) string {
	words := strings.FieldsFunc(folder, func(r rune) bool { return r == '-' })
	for i, word := range words {
		first, size := utf8.DecodeRuneInString(word)
		words[i] = string(unicode.ToUpper(first)) + word[size:]
	}
	return strings.Join(words, " ")
}

func (b *binder) chapterOf(f *steps.Feature) *chapter {
	if c := b.chapters[f]; c != nil {
		return c
	}
	c := &chapter{Anchor: fmt.Sprintf("f%d", len(b.chapters)+1), Title: f.Syntax.Name, File: filepath.ToSlash(f.File), Prose: paragraphs(f.Syntax.Description)}
	c.addBackground(f, f.Syntax.Children[0].Background)
	own := partOf(c.File)
	i := slices.IndexFunc(b.Parts, func(p *part) bool { return p.Title == own.Title })
	if i < 0 {
		i, b.Parts = len(b.Parts), append(b.Parts, &own)
	}
	b.Parts[i].Chapters, b.chapters[f] = append(b.Parts[i].Chapters, c), c
	return c
}

func (c *chapter) addBackground(f *steps.Feature, background *messages.Background) {
	if background != nil {
		c.Passages = append(c.Passages, &passage{Background: true, Title: background.Name, Prose: paragraphs(background.Description), Steps: stepsOf(f, background.Steps)})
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

// paragraph is a run of prose, or a drawing whose lines and spaces must be kept.
type paragraph struct {
	Text    string
	Drawing bool
}

// paragraphs takes lines that are indented four spaces beyond the first for a drawing, as Markdown does for code.
func paragraphs(description string) (all []paragraph) {
	margin := description[:len(description)-len(strings.TrimLeft(description, " "))] + "    "
	open := false
	for line := range strings.Lines(description) {
		drawn, drawing := strings.CutPrefix(strings.TrimRight(line, " \r\n"), margin)
		line = strings.TrimSpace(line)
		joins := open && all[len(all)-1].Drawing
		switch {
		case line == "":
		case drawing && joins:
			all[len(all)-1].Text += "\n" + drawn
		case drawing && !open:
			all = append(all, paragraph{Text: drawn, Drawing: true})
		case open && !joins && !strings.HasPrefix(line, "- "):
			all[len(all)-1].Text += " " + line
		default:
			all = append(all, paragraph{Text: line})
		}
		open = line != ""
	}
	return all
}
