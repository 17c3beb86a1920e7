// Package cardtest gives tests the public data that the repository does not ship.
package cardtest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// File reads a file from shared/data beside the repository, and skips the test where that is absent.
func File(t testing.TB, name string) []byte {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	data, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../../../../shared/data", name))
	if err != nil {
		t.Skipf("Space Dock's %s is not in ../shared/data: %v", name, err)
	}
	return data
}
