/* games-ttt, through a pipe. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

Test(ttt_console, asks_for_the_cell_then_the_mark_and_names_the_winner)
{
    program_result run = run_command("games-ttt", "0,0\nX\n1 0\no\n01\nx\n1,1\nO\n0,2\nX\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "  0 1 2\n0 X # #\n1 # # #\n2 # # #\nMoves played: 1\nO to move.\n");
    assert_contains(
        run.out, "0 X X X\n1 O O #\n2 # # #\nMoves played: 5\nX wins with three marks in a row.\n");
    assert_lacks(run.out, "\033");
}

Test(ttt_console, announces_a_draw)
{
    program_result run = run_command("games-ttt --quick", "00\n01\n02\n11\n10\n12\n21\n20\n22\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "It is a draw: ");
    assert_lacks(run.out, "Enter your mark");
}

Test(ttt_console, has_the_exact_french_prompts)
{
    program_result run = run_command("games-ttt --lang fr", "0,0\nquitter\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "\nNumLigne,NumColonne ? -->  Entrez votre caractère --> ");
}

Test(ttt_console, bad_input_gets_its_reason_and_costs_no_turn)
{
    program_result run = run_command("games-ttt", "1,1\nO\nXX\nX\n1,1\n3,0\nabc\n\n1,22\nquit\n");
    cr_assert_eq(occurrences(run.out, "Your mark is X."), 2);
    assert_contains(run.out, "That cell is taken.");
    cr_assert_eq(occurrences(run.out, "That is off the board."), 2);
    cr_assert_eq(occurrences(run.out, "Type a row and a column"), 2);
    assert_lacks(run.out, "Moves played: 2");
}

Test(ttt_console, input_that_ends_at_either_prompt_is_an_error)
{
    cr_assert_eq(run_command("games-ttt", "").status, 1);
    program_result run = run_command("games-ttt", "1,1\n");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(run.err, "games-ttt: the input ended before the game did\n");
}

Test(ttt_console, a_computer_opponent_drops_the_question_of_the_mark)
{
    program_result run =
        run_command("games-ttt --vs computer --seed 1", "00\n01\n02\n10\n11\n12\n20\n21\n22\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "Computer marks the ");
    assert_lacks(run.out, "Enter your mark");
}

Test(ttt_console, undo_takes_back_one_move_between_people)
{
    run_command("games-ttt --quick", "undo\n11\n00\nundo\n22\nsave game\nquit\n");
    cr_assert_str_eq(file_contents(scratch_path("game"), NULL),
                     "libgames 2\ngame ttt\nseed 0\nmoves\n1,1\n2,2\n");
}

Test(ttt_console, undo_takes_back_the_computers_reply_too)
{
    run_command("games-ttt --level random", "11\nundo\nsave game\nquit\n");
    cr_assert_str_eq(file_contents(scratch_path("game"), NULL),
                     "libgames 2\n# seats human,random\ngame ttt\nseed 0\nmoves\n");
}

Test(ttt_console, state_grades_a_board)
{
    cr_assert_str_eq(run_command("games-ttt --state", "XOX\nOXO\nXOX\n").out, "win\n");
    cr_assert_str_eq(run_command("games-ttt --state", "XOX/XXO/OXO").out, "draw\n");
    cr_assert_str_eq(run_command("games-ttt --state", "   \nX  \n   \n").out, "ongoing\n");
}

Test(ttt_console, state_prints_the_message_alone_for_an_invalid_board)
{
    program_result run = run_command("games-ttt --state --lang fr", "OOX/###/###");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(run.out, "");
    cr_assert_str_eq(run.err, "Wrong turn order: O started\n");
}

Test(ttt_console, state_names_the_cause_of_unreadable_input)
{
    assert_contains(run_command("games-ttt --state", "XOX\nO\033O\n###").err,
                    "line 2, column 2: '\\u001b' is not a mark");
    assert_contains(run_command("printf '###/###/###\\0X' | games-ttt --state", "").err, "NUL");
    assert_contains(run_command("printf '\\377\\376X\\0' | games-ttt --state", "").err, "UTF-16");
    assert_contains(run_command("yes | games-ttt --state", "").err, "the limit is 4 KiB");
}

Test(ttt, each_answers_every_line_with_one_line)
{
    program_result run = run_command(
        "{ printf 'X#O/#X#/###\\r\\nOO#/###/###\\n\\nXXX/OO /   \\nX##/###/###\\0X\\n\\033\\n'; "
        "printf '%9000s\\n' X; printf XOX/XOO/OXX; } | games-ttt --state --each",
        "");
    cr_assert(run.status == 1 && occurrences(run.out, "\n") == 8, "%s", run.out);
    cr_assert_str_eq(run_command("cut -d: -f1 | xargs", run.out).out,
                     "ongoing error error win error error error draw\n");
    assert_lacks(run.out, "\033");
    cr_assert_eq(run_command("games-ttt --state --each", "XOX/XOO/OXX\n").status, 0);
    cr_assert_eq(run_command("games-ttt --each", "").status, 2);
}

Test(ttt, each_answers_before_the_next_board_is_sent)
{
    cr_assert_str_eq(
        run_command(
            "mkfifo back; exec 3>&1; { echo XXX/OO#/###; timeout 60 head -1 back >&3; true; } "
            "| games-ttt --state --each >back",
            "")
            .out,
        "win\n");
}
