// Command sample has every kind of mutant, and prints what each changes.
package main

import "fmt"

func main() {
	fmt.Println(sum(3), within(0), within(9), first("ab"))
}

func sum(n uint8) (total uint8) {
	for ; n > 0; n-- {
		total += n
	}
	return total
}

func within(n int) bool {
	return 0 <= n && n < 9
}

func first(text string) byte {
	if text == "" {
		return '?'
	}
	return text[0] - 'a'
}
