package replays

import (
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/replays/internal/layout"
	"example.com/umpire/replays/internal/plain"
)

// Standard gives a log's lines with each sentence's Text in the standard wording, and the report on it. A sentence that
// cannot be read, or whose standard wording the engine would not take in the same way, keeps its own.
func Standard(log *Log, options Options) ([]Line, *Report) {
	var lines []Line
	replay := Open(log, options)
	for line := range log.Lines() {
		if line.Role == Sentence && replay.peek() == line.Number {
			line = replay.reword(line)
		}
		lines = append(lines, line)
	}
	return lines, replay.Finish()
}

// reword plays a sentence, and returns it in the wording that stood for it just before.
func (r *Replay) reword(line Line) (played Line) {
	played = line //nolint:wastedassign // It is the result if a crash is contained.
	defer r.contain(line.Number)
	standard, err := r.audit.Standard(line.Text)
	if err == nil {
		again, _ := r.audit.Standard(standard)
		if again != standard {
			standard = line.Text
		}
	}
	step := r.Next()
	for step != nil && step.Number < line.Number {
		step = r.Next()
	}
	if step == nil {
		return line
	}
	if played = step.Line; err == nil && step.Err == nil {
		played.Text = standard
	}
	return played
}

// Format rewrites a log in the standard wording and layout, and gives the report on the log as it was. Every line keeps
// its number, so a finding stays where it was. Comments stay, and timestamps join them. A game that cannot be read is
// returned as it is.
func Format(log *Log, options Options) (string, *Report) {
	lines, report := Standard(log, options)
	if report.Verdict == engine.VerdictUnreadable {
		return log.text, report
	}
	formatted := *log
	formatted.text = layOut(lines, report.Game)
	if sameRuling(report, Verify(&formatted, options)) {
		return formatted.text, report
	}
	report.Notes = append(report.Notes, engine.Note{
		Line: report.Line, Message: "left as it was, since the standard wording would be judged differently; this is a bug in Umpire",
	})
	return log.text, report
}

func layOut(lines []Line, game string) string {
	var b strings.Builder
	var body layout.Body
	for _, line := range lines {
		text, comment := "", line.Comment
		switch {
		case line.Role == Blank && comment != "" && !strings.HasPrefix(line.Raw, "#"):
			text, comment = body.Indent(comment)+comment, ""
		case line.Role == Blank:
		case line.Role == Remark:
			text, comment = "# "+strings.TrimSpace(line.Raw), ""
		case line.Key == "game":
			text = "game: " + game
		case line.Role == Header:
			text = line.Key + ": " + line.Text
		default:
			text = body.Indent(line.Text) + line.Text
		}
		if line.Role != Remark && plain.WithoutTimes(line.Margin) != line.Margin {
			comment = strings.TrimSpace(comment + " # " + strings.Trim(line.Margin, " -–—|"))
		}
		if text != "" && comment != "" {
			text += "  "
		}
		b.WriteString(strings.TrimRight(text+comment, " ") + "\n")
	}
	return b.String()
}

func sameRuling(a, b *Report) bool {
	if a.Verdict != b.Verdict || a.Events != b.Events || len(a.Findings) != len(b.Findings) {
		return false
	}
	for i, finding := range a.Findings {
		if other := b.Findings[i]; finding.Line != other.Line || finding.Kind != other.Kind || finding.Rule != other.Rule {
			return false
		}
	}
	return a.Outcome.Winner == b.Outcome.Winner
}
