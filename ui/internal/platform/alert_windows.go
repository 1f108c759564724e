package platform

import "golang.org/x/sys/windows"

// Alert shows a message in a box, since the desktop program has no console.
func Alert(title, text string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), windows.MB_OK|windows.MB_ICONERROR)
}
