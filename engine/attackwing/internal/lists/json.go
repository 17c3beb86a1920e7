package lists

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// json reads one fleet, or an array of them, from any of the three builders that write JSON.
func (r *reader) json(text string) {
	var whole json.RawMessage
	if err := json.Unmarshal([]byte(text), &whole); err != nil {
		line := 1
		if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
			line += strings.Count(strings.TrimRight(text[:syntax.Offset], " \n"), "\n")
		}
		r.fail(line, fmt.Errorf("the JSON is damaged: %w", err))
		return
	}
	root := placesIn(text)
	var squads []json.RawMessage
	if json.Unmarshal(whole, &squads) != nil {
		r.jsonFleet(whole, root)
	}
	for i, squad := range squads {
		if r.jsonFleet(squad, root.item(i)); r.full {
			return
		}
	}
}

func (r *reader) jsonFleet(data json.RawMessage, at *place) {
	var shape struct {
		SchemaVersion *int
		Ships         []struct{ ID *string }
	}
	d := r.start("", at.line)
	err := json.Unmarshal(data, &shape)
	switch {
	case err != nil:
	case shape.SchemaVersion != nil:
		err = d.remodulated(data, at)
	case len(shape.Ships) > 0 && shape.Ships[0].ID != nil:
		err = d.utopia(data, at)
	default:
		err = d.spaceDock(data, at)
	}
	if wrong := new(json.UnmarshalTypeError); errors.As(err, &wrong) {
		err = fmt.Errorf("a JSON %s is not what a saved fleet has in %q", wrong.Value, cmp.Or(wrong.Field, "its outermost value"))
		d.fail(at.line+strings.Count(string(data[:min(int(wrong.Offset), len(data))]), "\n"), err)
	} else if err != nil {
		d.fail(at.line, err)
	}
	r.finish(d)
}

// place says on which line a JSON object or array opens, since encoding/json does not.
type place struct {
	line   int
	inside map[string]*place
}

// field returns the place of a value inside this one, or this place if that has none of its own.
func (p *place) field(name string) *place { return cmp.Or(p.inside[name], p) }

func (p *place) item(i int) *place { return p.field(strconv.Itoa(i)) }

// locator walks valid JSON.
type locator struct {
	decoder *json.Decoder
	text    string
	// line is that of the byte at offset.
	offset, line int
	// room is how many more places are noted. Those beyond it take the line of what holds them.
	room int
}

func placesIn(text string) *place {
	const mostPlaces = 200_000
	l := locator{decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1, room: mostPlaces}
	return cmp.Or(l.value(), &place{line: 1})
}

// value reads one value, and returns its place if it is an object or an array.
func (l *locator) value() *place {
	token, err := l.decoder.Token()
	opening, ok := token.(json.Delim)
	if err != nil || !ok {
		return nil
	}
	end := int(l.decoder.InputOffset())
	l.line, l.offset = l.line+strings.Count(l.text[l.offset:end], "\n"), end
	p := &place{line: l.line}
	for i := 0; l.room > 0 && l.decoder.More(); i++ {
		name := strconv.Itoa(i)
		if opening == '{' {
			key, _ := l.decoder.Token() // the text has been validated
			name, _ = key.(string)
		}
		if inner := l.value(); inner != nil {
			if p.inside == nil {
				p.inside = map[string]*place{}
			}
			p.inside[name] = inner
			l.room--
		}
	}
	_, _ = l.decoder.Token() // the closing bracket
	return p
}
