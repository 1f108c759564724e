package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// onWindows turns on the rules in this file, which tests try on any system.
var onWindows = runtime.GOOS == "windows"

// What Windows says while another program has a file open.
const (
	errDenied  = syscall.Errno(5)
	errSharing = syscall.Errno(32)
	errLocked  = syscall.Errno(33)
)

// heldFor is longer than a virus scanner or an indexer keeps a file open.
const heldFor = 2 * time.Second

var errHeld = errors.New("another program has it open")

// Rename is [os.Rename], but waits for a program that has either file open for
// a moment.
func Rename(from, to string) error {
	return whileHeld(func() error { return os.Rename(from, to) }, errDenied, errSharing, errLocked)
}

// whileHeld tries again for as long as the failure is one of the signs.
func whileHeld(try func() error, signs ...syscall.Errno) error {
	for pause, began := time.Millisecond, time.Now(); ; pause = min(2*pause, heldFor/10) {
		err := try()
		if number, _ := errors.AsType[syscall.Errno](err); !onWindows || !slices.Contains(signs, number) {
			return err
		}
		if time.Since(began) > heldFor {
			return errHeld
		}
		time.Sleep(pause)
	}
}

// IsFile tells a file from a folder or a stream, by the mode that [os.Stat]
// gives. Windows calls the files in OneDrive irregular.
func IsFile(mode fs.FileMode) bool { return (mode &^ fs.ModeIrregular).IsRegular() }

var deviceName = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|(COM|LPT)[1-9¹²³]|CONIN\$|CONOUT\$) *(\.|$)`)

// IsReserved reports whether Windows takes a file's name for that of a device.
func IsReserved(name string) bool { return deviceName.MatchString(name) }

// CheckName refuses a name under which this system would not keep a file.
func CheckName(path string) error {
	const forbidden = `<>:"|?*` // after a colon, the content would be hidden inside another file
	switch name := filepath.Base(path); {
	case !onWindows, strings.EqualFold(path, "NUL"):
	case IsReserved(name):
		return Explain(path, errors.New("that name is reserved for a device on Windows"))
	case strings.ContainsAny(name, forbidden):
		return Explain(path, fmt.Errorf("a name on Windows may have none of %s", forbidden))
	}
	return nil
}
