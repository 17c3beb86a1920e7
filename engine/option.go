package engine

import (
	"fmt"
	"strings"

	"example.com/umpire/engine/internal/phrase"
)

// Option is a disputed reading that a log can switch with an "option: name = value" line.
type Option struct {
	Name string
	// Summary says what is in dispute.
	Summary string
	// Values are the readings, the default first.
	Values []string
	// Unit, when set, makes the option a number of that unit; Values then holds only the default.
	Unit string
}

// Readings holds the options that a log has switched. The zero value gives every default.
type Readings map[*Option]string

// Of returns an option's value, spelt as in Option.Values or as a bare number.
func (r Readings) Of(option *Option) string {
	if value, ok := r[option]; ok {
		return value
	}
	return option.Values[0]
}

// Switched reports whether an option has any value but its default.
func (r Readings) Switched(option *Option) bool { return r.Of(option) != option.Values[0] }

// Number returns the value of an option that has a Unit.
func (r Readings) Number(option *Option) float64 {
	n, _ := phrase.Split(r.Of(option)).Decimal()
	return n
}

// ReadOption reads "name = value" as one of the given options.
func ReadOption(options []*Option, setting string) (*Option, string, error) {
	name, value, ok := strings.Cut(setting, "=")
	if !ok {
		return nil, "", fmt.Errorf("an option is written name = value, and %s has no =", phrase.Quote(setting))
	}
	names := make([]string, len(options))
	for i, option := range options {
		if phrase.Same(name, option.Name) {
			value, err := option.read(value)
			return option, value, err
		}
		names[i] = option.Name
	}
	return nil, "", phrase.Unknown("option", strings.TrimSpace(name), names)
}

func (o *Option) read(value string) (string, error) {
	value = strings.TrimSpace(value)
	if o.Unit != "" {
		number := strings.TrimSpace(strings.TrimSuffix(strings.ToLower(value), o.Unit))
		if n, ok := phrase.Split(number).Decimal(); !ok || n < 0 {
			return "", fmt.Errorf("the option %q takes a number of %s, not %s", o.Name, o.Unit, phrase.Quote(value))
		}
		return number, nil
	}
	for _, known := range o.Values {
		if phrase.Same(value, known) {
			return known, nil
		}
	}
	return "", fmt.Errorf("the option %q is %s, not %s", o.Name, phrase.Either(o.Values), phrase.Quote(value))
}
