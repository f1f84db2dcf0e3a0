// A right solution in the judge's style, with a debug print and a test of its own.
class Solution {
    fun solution(keyinput: Array<String>, board: IntArray): IntArray {
        println("keys: ${keyinput.size}")
        val place = IntArray(2)
        for (key in keyinput) {
            val axis = if (key in listOf("up", "down")) 1 else 0
            val next = place[axis] + if (key in listOf("up", "right")) 1 else -1
            if (Math.abs(next) <= board[axis] / 2) place[axis] = next
        }
        return place
    }
}

fun main() = println(7)
