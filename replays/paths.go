package replays

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Logs reads every game at the given paths, in order. A path is a file, a folder, or Stdin.
func Logs(paths []string, stdin io.Reader) iter.Seq[*Log] {
	return func(yield func(*Log) bool) {
		for _, path := range paths {
			for file, err := range filesAt(path, "logs", isCompanion) {
				if !readFile(file, err, stdin, yield) {
					return
				}
			}
		}
	}
}

func readFile(path string, err error, stdin io.Reader, yield func(*Log) bool) bool {
	if err != nil {
		return yield(refused(path, err))
	}
	in, files := stdin, Folder(".")
	if path != Stdin {
		file, err := os.Open(path)
		if err != nil {
			return yield(refused(path, err))
		}
		defer file.Close()
		in, files = file, Folder(filepath.Dir(path))
	}
	for log := range Read(path, in, files) {
		if !yield(log) {
			return false
		}
	}
	return true
}

// filesAt gives the path itself or, for a folder, the files in and below it in the order of their names.
func filesAt(path, wanted string, skip func(name string) bool) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if info, err := os.Stat(path); path == Stdin || err != nil || !info.IsDir() {
			yield(path, nil)
			return
		}
		found := false
		// The callback reports every error itself, so the walk returns none.
		_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			file := filepath.Join(path, name)
			switch {
			case err == nil && name != "." && entry.IsDir() && skip(entry.Name()):
				return fs.SkipDir
			case err == nil && (entry.IsDir() || skip(entry.Name())):
				return nil
			case err == nil && !entry.Type().IsRegular():
				err = checkOrdinary(file)
			}
			if found = true; !yield(file, err) {
				return fs.SkipAll
			}
			return nil
		})
		if !found {
			yield(path, errors.New("the folder holds no "+wanted))
		}
	}
}

func checkOrdinary(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return errors.New("not an ordinary file, so it was not read")
	}
	return err
}

// isClutter knows the files that nobody means to hand in.
func isClutter(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "readme") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, name)
}

var companionKinds = []string{".map", ".feature", ".baseline", ".spacedock", ".spacedocksquads", ".html", ".json", ".jsonl", ".csv", ".xml"}

// isCompanion knows what lives beside logs and is not one. Everything else in a folder is read, whatever its name, so
// that a log saved under the wrong extension is refused aloud and not passed over.
func isCompanion(name string) bool {
	return isClutter(name) || strings.EqualFold(name, "lists") || slices.Contains(companionKinds, strings.ToLower(filepath.Ext(name)))
}
