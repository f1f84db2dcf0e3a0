// Calls solution() with the arguments on stdin, for `keypad-clamp stress FILE`.
// Its names have a prefix, because they share a package with the file's.

package main

import (
	gridjudge_json "encoding/json"
	gridjudge_fmt "fmt"
	gridjudge_os "os"
	gridjudge_debug "runtime/debug"
	gridjudge_strings "strings"
)

func main() {
	// Go's own report of a panic would end with this function.
	defer func() {
		if cause := recover(); cause != nil {
			gridjudge_report(cause)
		}
	}()
	var keys []string
	var board []int
	decoder := gridjudge_json.NewDecoder(gridjudge_os.Stdin)
	if decoder.Decode(&keys) != nil || decoder.Decode(&board) != nil {
		gridjudge_os.Exit(2)
	}
	gridjudge_os.Stdin.Seek(0, 0)
	gridjudge_show(solution(keys, board))
}

// Two values, as from `return x, y`, are shown as a list too.
func gridjudge_show(values ...interface{}) {
	var value interface{} = values
	if len(values) == 1 {
		value = values[0]
	}
	shown, _ := gridjudge_json.Marshal(value)
	gridjudge_fmt.Printf("\nsolution() returned %s\n", gridjudge_strings.ReplaceAll(string(shown), ",", ", "))
}

// Prints the frames between the panic and the driver.
func gridjudge_report(cause interface{}) {
	stack := string(gridjudge_debug.Stack())
	stack = stack[gridjudge_strings.Index(stack, "\npanic(")+1 : gridjudge_strings.LastIndex(stack, "main.main()")]
	frames := gridjudge_strings.SplitN(stack, "\n", 3)[2]
	gridjudge_fmt.Fprintf(gridjudge_os.Stderr, "panic: %v\n%s", cause, frames)
	gridjudge_os.Exit(2)
}
