// Package platform makes up for what Fyne leaves unsaid about the computer: that
// it has no OpenGL, or no theme to follow. On Windows it also shows the message
// that no console would.
package platform
