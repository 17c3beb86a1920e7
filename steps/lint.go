package steps

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	messages "github.com/cucumber/messages/go/v34"

	"example.com/umpire/engine"
)

// lint finds what Gherkin accepts and then never runs. It reads any line that it does not know, between a heading and
// the first step, as prose.
func lint(feature *messages.Feature, o *outline, text string) error {
	l := linter{lines: strings.Split(text, "\n")}
	l.prose(feature.Location, feature.Description, swallowedScenario)
	for _, section := range o.sections {
		l.prose(section.Location, section.Description, swallowedScenario)
	}
	for _, background := range o.backgrounds {
		l.prose(background.Location, background.Description, swallowedStep)
	}
	for _, b := range o.blocks {
		l.prose(b.Location, b.Description, swallowedStep)
		for _, examples := range b.Examples {
			l.prose(examples.Location, examples.Description, swallowedStep)
			if len(examples.TableBody) == 0 {
				l.fail(lineOf(examples.Location), "the examples have no rows, so the outline would never run: add a row under the column names")
			}
		}
	}
	if len(o.blocks) == 0 && l.errs == nil {
		l.fail(lineOf(feature.Location), `the feature has no scenarios: start one with "Scenario:"`)
	}
	return errors.Join(l.errs...)
}

type linter struct {
	lines []string
	errs  []error
}

func (l *linter) fail(line int, message string) {
	l.errs = append(l.errs, &engine.InputError{Line: line, Message: message})
}

// prose reports the first line of a description that was meant to be something else.
func (l *linter) prose(heading *messages.Location, description string, meant func(previous, line string) string) {
	previous, at := "", lineOf(heading)
	for line := range strings.Lines(description) {
		line = strings.TrimSpace(line)
		if keyword := meant(previous, line); keyword != "" {
			for at < len(l.lines) && strings.TrimSpace(l.lines[at]) != line {
				at++
			}
			l.fail(at+1, fmt.Sprintf("%s would be read as prose and never run: %s", quote(line), keyword))
			return
		}
		previous = line
	}
}

var (
	stepKeywords    = []string{"Given", "When", "Then", "And", "But"}
	headingKeywords = []string{"Scenario:", "Scenario Outline:", "Background:", "Examples:", "Example:", "Rule:"}
	// nearWords are ordinary words that are one slip away from a keyword.
	nearWords = []string{"the", "them", "they", "than", "thin", "ten", "give", "gives", "end", "any", "an", "add", "aid",
		"land", "hand", "put", "cut", "out", "buy", "bit", "bt"}
	startsStep = regexp.MustCompile(`^(Given|When|Then|And|But) `)
	firstWord  = regexp.MustCompile(`^\pL+`)
)

// swallowedScenario watches a feature's or a rule's prose, where a sentence may well start with "When".
func swallowedScenario(previous, line string) string {
	if heading := headingMeant(line); heading != "" {
		return fmt.Sprintf("did you mean %q?", heading)
	}
	if startsStep.MatchString(previous) && startsStep.MatchString(line) && !strings.HasSuffix(previous, ".") {
		return `steps belong under a "Scenario:" line`
	}
	return ""
}

// swallowedStep watches the prose of a scenario or a background. Only a line that carries a sentence on may start with
// "and" or "but".
func swallowedStep(previous, line string) string {
	keyword := keywordMeant(line)
	if keyword == "" || (keyword == "And" || keyword == "But") && previous != "" {
		return ""
	}
	if strings.HasPrefix(line, keyword+" ") {
		return "a step cannot stand here"
	}
	return fmt.Sprintf("did you mean %q? If it is prose, start the line with another word", keyword)
}

// keywordMeant gives the keyword that a line starts with, but for letter case or one slip.
func keywordMeant(line string) string {
	if heading := headingMeant(line); heading != "" {
		return heading
	}
	word := strings.ToLower(firstWord.FindString(line))
	if slices.Contains(nearWords, word) {
		return ""
	}
	if i := slices.IndexFunc(stepKeywords, func(keyword string) bool { return strings.EqualFold(word, keyword) }); i >= 0 {
		return stepKeywords[i]
	}
	for _, keyword := range stepKeywords {
		if oneSlip(word, strings.ToLower(keyword)) {
			return keyword
		}
	}
	return ""
}

func headingMeant(line string) string {
	title, _, found := strings.Cut(strings.ToLower(line), ":")
	if title = strings.TrimSpace(title); !found || title == "rules" {
		return ""
	}
	for _, heading := range headingKeywords {
		if oneSlip(title+":", strings.ToLower(heading)) {
			return heading
		}
	}
	return ""
}

// oneSlip allows one letter added, dropped or changed, or two neighbours swapped.
func oneSlip(typed, word string) bool {
	if len(typed) > len(word)+1 {
		return false
	}
	for i := 0; len(typed) == len(word) && i+1 < len(word); i++ {
		if typed == word[:i]+word[i+1:i+2]+word[i:i+1]+word[i+2:] {
			return true
		}
	}
	return levenshtein.ComputeDistance(typed, word) <= 1
}
