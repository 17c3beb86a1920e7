package replays

import (
	"errors"
	"io/fs"
	"os"
	"strings"
)

// Folder gives the text files in a folder or below it, decoded as by ReadText. Neither a path nor a link can lead out
// of the folder, so a log from a stranger cannot name any other file as its map.
func Folder(dir string) fs.FS { return folder(dir) }

type folder string

func (f folder) Open(name string) (fs.File, error) {
	text, info, err := f.read(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: cause(err)}
	}
	return textFile{Reader: strings.NewReader(text), info: info}, nil
}

func (f folder) read(name string) (string, fs.FileInfo, error) {
	if !fs.ValidPath(name) {
		return "", nil, errors.New("the path leads out of the log's folder")
	}
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return "", nil, err
	}
	defer root.Close()
	info, err := root.Stat(name)
	if err != nil {
		return "", nil, err
	}
	// Opening a pipe or a device could wait for ever.
	if !info.Mode().IsRegular() {
		return "", nil, errors.New("not an ordinary file")
	}
	file, err := root.Open(name)
	if err != nil {
		return "", nil, err
	}
	defer file.Close()
	text, err := ReadText(file)
	return text, info, err
}

type textFile struct {
	*strings.Reader
	info fs.FileInfo
}

func (f textFile) Stat() (fs.FileInfo, error) { return f.info, nil }

func (textFile) Close() error { return nil }
