package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func asOnWindows(t *testing.T, on bool) {
	was := onWindows
	onWindows = on
	t.Cleanup(func() { onWindows = was })
}

// renameBesideScanner renames a file that another program has open for a while.
func renameBesideScanner(t *testing.T, scan time.Duration) (err error) {
	synctest.Test(t, func(*testing.T) {
		began := time.Now()
		err = Explain("a.sluice", whileHeld(func() error {
			if time.Since(began) < scan {
				return &os.LinkError{Op: "rename", Err: errDenied}
			}
			return nil
		}, errDenied))
	})
	return err
}

func TestRenameOutwaitsAScanner(t *testing.T) {
	asOnWindows(t, true)
	must(t, renameBesideScanner(t, time.Second))
	if err := renameBesideScanner(t, time.Hour); err == nil || err.Error() != "cannot write a.sluice: another program has it open" {
		t.Errorf("got %v", err)
	}
	asOnWindows(t, false)
	if renameBesideScanner(t, time.Second) == nil {
		t.Error("elsewhere that number is another error, which is not to be retried")
	}
}

func TestIrregularFilesAreFiles(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o666: true, fs.ModeIrregular | 0o666: true,
		fs.ModeIrregular | fs.ModeDir: false, fs.ModeNamedPipe: false, fs.ModeDevice | fs.ModeCharDevice: false,
	} {
		if IsFile(mode) != want {
			t.Errorf("IsFile(%v) is not %v", mode, want)
		}
	}
}

func TestNamesThatWindowsWouldNotKeep(t *testing.T) {
	asOnWindows(t, true)
	folder := t.TempDir()
	for _, name := range []string{"CON", "con.sluice", "Aux .tar.gz", "NUL.json", "COM1.csv", "lpt².csv", "CONOUT$", "at 9:30.csv", "why?.csv"} {
		if err := Write(filepath.Join(folder, name), text("new")); err == nil || !strings.Contains(err.Error(), "on Windows") {
			t.Errorf("%s gave %v", name, err)
		}
	}
	for _, name := range []string{"NUL", "console.sluice", "COM10.csv", "my con.csv"} {
		must(t, CheckName(name))
	}
	asOnWindows(t, false)
	must(t, CheckName("CON"))
}
