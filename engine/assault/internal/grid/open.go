package grid

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

// Open finds the map that a header asks for: a built-in one by its name, a file in files, or a drawing given in full.
// Files may be nil. The error is a single line that has no place in the log yet, and names the lines of the map.
func Open(name string, files fs.FS) (*Map, error) {
	if strings.Contains(name, "\n") {
		return parseNamed("the map", name)
	}
	if m, ok := BuiltIn(name); ok {
		return m, nil
	}
	text, err := readFile(files, name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`):
		return nil, engine.Unknown("map", name, BuiltInNames())
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no map file %s in the log's folder", phrase.Quote(name))
	case err != nil:
		return nil, fmt.Errorf("the map file %s cannot be read: %w", phrase.Quote(name), err)
	}
	return parseNamed(phrase.Quote(name), text)
}

func readFile(files fs.FS, name string) (string, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) {
		return "", errors.New("a map is read only from the log's own folder or below")
	}
	if files == nil {
		return "", fs.ErrNotExist
	}
	// Opening a pipe or a device could wait for ever.
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
		return "", errors.New("it is not an ordinary file")
	}
	file, err := files.Open(name)
	if err != nil {
		return "", withoutPath(err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	return string(text), withoutPath(err)
}

func withoutPath(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

func parseNamed(source, text string) (*Map, error) {
	m, err := Parse(text)
	if err == nil {
		return m, nil
	}
	var faults []string
	for _, fault := range engine.InputErrors(1, err) {
		faults = append(faults, fmt.Sprintf("line %d of %s: %s", fault.Line, source, fault.Message))
	}
	return nil, errors.New(strings.Join(faults, "; "))
}
