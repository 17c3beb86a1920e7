package engine

import (
	"errors"
	"fmt"
)

// InputError is a line that could not be read. Its message gives the cause and, where there is one, the nearest valid
// wording. Several are returned together with errors.Join.
type InputError struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (e *InputError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// ErrorAt places an error on a line, unless it already has one.
func ErrorAt(line int, err error) error {
	if placed := new(InputError); err == nil || errors.As(err, &placed) {
		return err
	}
	return &InputError{Line: line, Message: err.Error()}
}

// InputErrors takes apart an error, joined or not. Whatever has no line of its own gets the one given.
func InputErrors(line int, err error) []InputError {
	if err == nil {
		return nil
	}
	var all []InputError
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			all = append(all, InputErrors(line, part)...)
		}
		return all
	}
	if placed := new(InputError); errors.As(err, &placed) {
		return append(all, *placed)
	}
	return append(all, InputError{Line: line, Message: err.Error()})
}
