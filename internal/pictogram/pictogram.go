// Package pictogram holds the pictures that types and nodes can have. Each is one
// outline, to be filled with one colour, and is bold enough to be told at 11 pixels.
package pictogram

import "fmt"

// Size is the side of the square in which an outline lies.
const Size = 24

// disc runs clockwise, as every solid part does. A hole runs the other way.
func disc(x, y, r float64) string { return circle(x, y, r, 1) }
func hole(x, y, r float64) string { return circle(x, y, r, 0) }

func circle(x, y, r float64, sweep int) string {
	return fmt.Sprintf("M%[1]g %[3]gA%[4]g %[4]g 0 0 %[5]d %[2]g %[3]gA%[4]g %[4]g 0 0 %[5]d %[1]g %[3]gZ", x-r, x+r, y, r, sweep)
}

var all = []struct{ name, outline string }{
	{"person", disc(12, 5.5, 4.5) + "M4 23V17Q4 11.5 9.5 11.5H14.5Q20 11.5 20 17V23Z"},
	{"wheelchair", disc(9, 3, 2.5) + "M7 6.5H11V12H18L22.5 20L20 21.5L16.5 15.5H7Z" + "M5 10.5V14Q2.5 19 7 21Q11 22 13 17.5H15.5Q13.5 24.5 6 23.3Q-2 19 5 10.5Z"},
	{"bed", "M1 5H3.5V14H23V21H20.5V18H3.5V21H1Z" + disc(7.5, 10.5, 2.5) + "M11 8H19Q23 8 23 12V13H11Z"},
	{"cross", "M8.5 2H15.5V8.5H22V15.5H15.5V22H8.5V15.5H2V8.5H8.5Z"},
	{"flask", "M8 1.5H16V4H15V9L22 20Q22.5 22.5 20 22.5H4Q1.5 22.5 2 20L9 9V4H8Z" + "M11 4V9.7L8.3 14H15.7L13 9.7V4Z"},
	{"phone", "M3 2H8L10 8L7.5 10.5Q9.5 14.5 13.5 16.5L16 14L22 16V21Q21.5 22 20 22Q4 20 2 4Q2 2.5 3 2Z"},
	{"document", "M4 1H14L20 7V23H4Z" + "M7.5 11V13H16.5V11Z" + "M7.5 16V18H16.5V16Z"},
	{"desk", "M6 2H18V10H13.5V12H10.5V10H6Z" + "M1 13H23V23H15V16H4V23H1Z"},
	{"chair", "M5 1H8.5V12H20V23H17V16H8V23H5Z"},
	{"box", "M12 1L21.5 5.5L12 10L2.5 5.5Z" + "M2 7.3L11.2 11.7V23L2 18.5Z" + "M12.8 11.7L22 7.3V18.5L12.8 23Z"},
	{"pallet", "M7.5 1.5H16.5V8H7.5Z" + "M3 9.5H11.2V16H3Z" + "M12.8 9.5H21V16H12.8Z" + "M1 17.5H23V23H19.5V20.5H14V23H10V20.5H4.5V23H1Z"},
	{"bottle", "M9.5 1H14.5V6Q18 8.5 18 12V23H6V12Q6 8.5 9.5 6Z" + "M8 13.5V18H16V13.5Z"},
	{"gear", "M10 1H14L14.6 4.4L18.4 2.8L21.2 5.6L19.6 9.4L23 10V14L19.6 14.6L21.2 18.4L18.4 21.2L14.6 19.6L14 23H10L9.4 19.6L5.6 21.2L2.8 18.4L4.4 14.6L1 14V10L4.4 9.4L2.8 5.6L5.6 2.8L9.4 4.4Z" + hole(12, 12, 3.5)},
	{"machine", "M3 2H20V9H17.5V12L16 14.5L14.5 12V9H9V17H22V22.5H3Z" + hole(6.5, 5.5, 1.5)},
	{"shelf", "M2 1H4V9.5H20V1H22V23H20V21H4V23H2Z" + "M4 11.5V19H20V11.5Z" + "M6 3.5H11V8.5H6Z" + "M12.5 5H18V8.5H12.5Z" + "M8 13H16V18H8Z"},
	{"forklift", "M3 4H11.5L15 12V16H1V11H3Z" + "M5.5 6.3V11H12L10 6.3Z" + "M16.5 2H18.5V18.5H24V20.5H16.5Z" + disc(4.5, 19.5, 2.75) + disc(12, 19.5, 2.75)},
	{"car", "M6 5H16L19.5 10.5L23.5 12V16H0.5V11.5L3 10.5Z" + "M7.3 7L5.5 10.5H17L14.8 7Z" + disc(6, 17.5, 3) + disc(18, 17.5, 3)},
	{"lorry", "M0.5 3.5H14.5V16H0.5Z" + "M15.7 7H20.5L23.5 12V16H15.7Z" + disc(5.5, 18.5, 3) + disc(18.5, 18.5, 3)},
	{"bus", "M2 4H21Q23.5 5 23.5 11V17H0.5V5.5Z" + "M3 6.5V11H8V6.5Z" + "M9.5 6.5V11H14.5V6.5Z" + "M16 6.5V11H21V6.5Z" + disc(6, 18.5, 2.75) + disc(18, 18.5, 2.75)},
	{"plane", "M12 0.5Q14 1.5 14 5V9L23 14V16.5L14 14V18.5L17 21V23L12 21.7L7 23V21L10 18.5V14L1 16.5V14L10 9V5Q10 1.5 12 0.5Z"},
}

// Names lists the pictures, with those alike together.
func Names() []string {
	names := make([]string, len(all))
	for i, p := range all {
		names[i] = p.name
	}
	return names
}

// Outline is a picture as the data of an SVG path. It is empty for an unknown name.
func Outline(name string) string {
	for _, p := range all {
		if p.name == name {
			return p.outline
		}
	}
	return ""
}
