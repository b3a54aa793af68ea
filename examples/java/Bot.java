// A SpellBench v2 agent on the standard library of Java 17. Replace choose to make it yours.
//
//     sbhost -sb-agent "java examples/java/Bot.java"
//
// stdout carries only answers, so System.out goes to stderr here; sbhost -v shows it.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

public class Bot {
    /**
     * Returns the candidate_id of one of the decision's candidates.
     *
     * <p>decision.get("observation") is the table as this seat sees it, and game is the game_start
     * message, with both decklists. This bot plays what it can, aims at the opponent, attacks with
     * everything and never blocks.
     */
    static long choose(Json decision, Json game, Random random) {
        long best = 0;
        double most = -1;
        for (Json candidate : decision.get("candidates").list()) {
            Json move = candidate.get("semantic");
            double score = random.nextDouble() + switch (move.get("kind").text()) {
                case "play_land" -> 3;
                case "cast_spell" -> 2;
                case "choose_target" -> {
                    Json player = move.get("target").get("player");
                    yield player.isNull() || player.equals(game.get("seat")) ? 0 : 1;
                }
                case "mulligan" -> move.get("keep").isTrue() ? 1 : 0;
                case "declare_attack" -> move.get("defender").isNull() ? 0 : 1;
                case "declare_block" -> move.get("attacker").isNull() ? 1 : 0;
                // Passing beats the other actions, since some could be repeated without end.
                case "pass" -> 1;
                default -> 0;
            };
            if (score > most) {
                most = score;
                best = candidate.get("candidate_id").number();
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        PrintStream answers = System.out;
        System.setOut(System.err);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Json game = new Json(null);
        Random random = new Random();
        for (String line; (line = requests.readLine()) != null; ) {
            Json request = new Parser(line).value();
            String answer = "\"response_type\":\"ack\"";
            switch (request.get("request_type").text()) {
                case "hello" -> answer =
                    "\"response_type\":\"hello_ok\",\"bot\":{\"name\":\"java-example\",\"version\":\"1.0.0\"}";
                case "game_start" -> {
                    game = request;
                    random.setSeed(game.get("agent_seed").number()); // so that a game can be played again
                }
                case "choose" -> answer = "\"response_type\":\"choice\",\"selection\":{\"candidate_id\":"
                    + choose(request.get("decision"), game, random) + "}";
                default -> { }
            }
            answers.println("{" + answer + ",\"protocol\":\"spellbench/v2\",\"request_id\":"
                + quote(request.get("request_id").text()) + "}");
            answers.flush();
        }
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            quoted.append(c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
        }
        return quoted.append('"').toString();
    }

    /** A JSON value. A missing field reads as null. */
    record Json(Object value) {
        Json get(String key) {
            return value instanceof Map<?, ?> fields && fields.get(key) instanceof Json field ? field : new Json(null);
        }

        List<Json> list() {
            return value instanceof List<?> items ? items.stream().map(Json.class::cast).toList() : List.of();
        }

        String text() { return (String) value; }

        long number() { return (Long) value; }

        boolean isTrue() { return Boolean.TRUE.equals(value); }

        boolean isNull() { return value == null; }
    }

    /** Reads what a host sends: valid JSON whose numbers are all integers. */
    static final class Parser {
        private final String text;
        private int at;

        Parser(String text) { this.text = text; }

        Json value() {
            if (take('{')) {
                Map<String, Json> fields = new HashMap<>();
                while (!take('}')) {
                    take(',');
                    String key = value().text();
                    take(':');
                    fields.put(key, value());
                }
                return new Json(fields);
            }
            if (take('[')) {
                List<Json> items = new ArrayList<>();
                while (!take(']')) {
                    take(',');
                    items.add(value());
                }
                return new Json(items);
            }
            return new Json(take('"') ? string() : literal());
        }

        private boolean take(char c) {
            while (text.charAt(at) <= ' ') {
                at++;
            }
            boolean found = text.charAt(at) == c;
            at += found ? 1 : 0;
            return found;
        }

        private String string() {
            StringBuilder string = new StringBuilder();
            for (char c; (c = text.charAt(at++)) != '"'; ) {
                if (c != '\\') {
                    string.append(c);
                } else if ((c = text.charAt(at++)) == 'u') {
                    string.append((char) Integer.parseInt(text, at, at += 4, 16));
                } else {
                    string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(c)));
                }
            }
            return string.toString();
        }

        private Object literal() {
            int start = at;
            while (text.charAt(at) == '-' || Character.isLetterOrDigit(text.charAt(at))) {
                at++;
            }
            String word = text.substring(start, at);
            return switch (word) {
                case "null" -> null;
                case "true", "false" -> Boolean.valueOf(word);
                default -> Long.valueOf(word);
            };
        }
    }
}
