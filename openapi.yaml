openapi: 3.1.0
info:
  title: puzzled
  version: 1.5.0
  summary: Exact solvers for the monkey, mafia, sheep and hunters puzzles.
  description: |
    Nodes and players are numbered from 0. A 200 is always the proven optimum. An error is an RFC
    9457 problem document, unless the HTTP itself is broken: that gets libmicrohttpd's HTML, without
    CORS. So do headers past about 19 KiB, in which cookies count twice (431).

    **Retries.** A 200 or a 4xx is about the request, and a 503 is about the service. So retry a
    503, and keep any other reply. Under the same version and settings, the same request gives the
    same bytes, with two exceptions. A limit on time or memory can turn any reply into a 503. And a
    search that needs most of its time limit may end in `search_limit`, with bounds that can differ.

    **Input.** `Content-Type` is ignored. These give the same answer as clean input: a UTF-8
    byte order mark, any line ends or spacing, any key order, `4.0` for 4, an edge given twice or
    in either direction, chunked uploads, `Expect: 100-continue`, and a trailing `/` or unknown
    query arguments on the path. Only the `generate` routes refuse an unknown argument.

    **Every route.** HEAD works wherever GET does. OPTIONS is a CORS preflight: it gets 204, with
    the requested headers allowed and a max-age. Another method gets 405 `method_not_allowed` with
    `Allow`, and an unknown path gets 404 `not_found`.

    **Limits.** Those named by a flag are settings. `GET /limits` gives the current values.
servers:
  - url: /
    description: The service that serves this file.
security: []
tags:
  - name: solve
    description: The optimum, with a plan that reaches it.
  - name: replay
    description: Play any plan, step by step.
  - name: review
    description: Which move was a mistake, and what is best now.
  - name: generate
    description: |
      Cases within the contest's limits. Within one version a query gives the same bytes on any
      machine, and a longer list starts with the shorter one.
  - name: judge
    description: |
      The online judges' text formats: whole numbers with white space between. An error carries the
      `line`, and its `pointer` names the value as it would stand in the JSON body.
  - name: service
    description: Health, limits, metrics and the playground.

paths:
  /monkey:
    post:
      operationId: solveMonkey
      tags: [solve]
      summary: The shortest sure shot sequence
      description: |
        An unseen monkey sits on a node of a connected graph. You shoot one node. If you miss, it
        must jump to a neighbour.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MonkeyPuzzle"
            examples:
              path:
                value: { "n": 4, edges: [[0, 1], [2, 3], [1, 3]] }
              triangle:
                value: { "n": 3, edges: [[0, 1], [1, 2], [2, 0]] }
      responses:
        "200":
          description: The shots, or the reason why there are none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MonkeyAnswer"
              examples:
                path:
                  value: { possible: true, min_shots: 4, shots: [1, 3, 3, 1] }
                triangle:
                  value:
                    possible: false
                    obstacle: { kind: cycle, edges: [[0, 1], [1, 2], [2, 0]] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /monkey/replay:
    post:
      operationId: replayMonkey
      tags: [replay]
      summary: Follow the monkey through some shots
      description: |
        `n` times the number of shots may be at most 1,000,000.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MonkeyPlan"
            examples:
              escape:
                value: { "n": 4, edges: [[0, 1], [2, 3], [1, 3]], shots: [1, 3] }
      responses:
        "200":
          description: Where the monkey can be after each shot.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MonkeyReplay"
              examples:
                escape:
                  value:
                    caught: false
                    steps:
                      - { shot: 1, positions: [1, 2, 3] }
                      - { shot: 3, positions: [0, 3] }
                    escape: [0, 1]
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /monkey/judge:
    post:
      operationId: judgeMonkey
      tags: [judge]
      summary: Jumping Monkey as on UVa 12274 and BOJ 3850
      description: |
        Cases of `n m` and then m pairs of nodes, up to `0 0` or the end of the text.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              sample:
                value: "2 1\n0 1\n\n3 3\n0 1\n1 2\n2 0\n\n4 3\n0 1\n2 3\n1 3\n\n0 0\n"
      responses:
        "200":
          description: One line for each case.
          content:
            text/plain:
              schema:
                type: string
              examples:
                sample:
                  value: "2: 0 0\nImpossible\n4: 1 3 3 1\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /monkey/review:
    post:
      operationId: reviewMonkey
      tags: [review]
      summary: Judge some shots, and go on from them
      description: |
        It takes up to 64 nodes. A shot at any node is legal until the monkey is caught.
      parameters:
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MonkeyPlan"
            examples:
              wasted:
                value: { "n": 4, edges: [[0, 1], [2, 3], [1, 3]], shots: [0] }
      responses:
        "200":
          description: The review, proven in every field.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
              examples:
                wasted:
                  value:
                    verdict: "suboptimal"
                    optimum: 4
                    reachable: 5
                    first_mistake: 0
                    continuation: [1, 3, 3, 1]
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /monkey/parse:
    post:
      operationId: parseMonkey
      tags: [judge]
      summary: Turn the text of /monkey/judge into puzzles
      parameters:
        - $ref: "#/components/parameters/Strict"
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              sample:
                value: "2 1\n0 1\n0 0\n"
      responses:
        "200":
          description: Each case, checked and not solved, as a body for `/monkey`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MonkeyPuzzles"
              examples:
                sample:
                  value: { puzzles: [{ "n": 2, edges: [[0, 1]] }] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /monkey/generate:
    get:
      operationId: generateMonkey
      tags: [generate]
      summary: Make monkey puzzles with their answers
      parameters:
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/Count"
        - name: size
          in: query
          description: The nodes of each case. It varies if left out.
          schema: { type: integer, minimum: 1, maximum: 21 }
        - $ref: "#/components/parameters/Difficulty"
        - $ref: "#/components/parameters/TimeLimit"
      responses:
        "200":
          description: The cases.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MonkeyCases"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /mafia:
    post:
      operationId: solveMafia
      tags: [solve]
      summary: The most nights that the mafia lasts
      description: |
        While an even number are alive it is night: the mafia kills another player `i`, and each
        `guilt[j]` changes by `reactions[i][j]`. While an odd number are alive it is day: the
        guiltiest is lynched, the lowest index on a tie. The game ends when the mafia is lynched
        or alone.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MafiaPuzzle"
            examples:
              duel:
                value: { guilt: [500, 500], reactions: [[1, 4], [-2, 1]], mafia: 1 }
      responses:
        "200":
          description: The optimum and one game that reaches it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MafiaAnswer"
              examples:
                duel:
                  value: { max_nights: 1, mafia_wins: true, kills: [0] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /mafia/replay:
    post:
      operationId: replayMafia
      tags: [replay]
      summary: Play some kills
      description: |
        Plays until the game ends, or a night comes and no kill is left.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MafiaPlan"
            examples:
              duel:
                value:
                  guilt: [500, 500]
                  reactions: [[1, 4], [-2, 1]]
                  mafia: 1
                  kills: [0]
      responses:
        "200":
          description: Each night and day.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MafiaReplay"
              examples:
                duel:
                  value:
                    nights: 1
                    outcome: mafia_wins
                    steps:
                      - { phase: night, victim: 0, guilt: [null, 504] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /mafia/judge:
    post:
      operationId: judgeMafia
      tags: [judge]
      summary: Mafia as on BOJ 1079
      description: |
        N, then N guilts, N rows of N reactions, and the mafia's index. Further games may follow.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              sample:
                value: "4\n500 500 500 500\n1 4 3 -2\n-2 1 4 3\n3 -2 1 4\n4 3 -2 1\n1\n"
      responses:
        "200":
          description: The most nights, on one line for each game.
          content:
            text/plain:
              schema:
                type: string
              examples:
                sample:
                  value: "2\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /mafia/review:
    post:
      operationId: reviewMafia
      tags: [review]
      summary: Judge some kills, and go on from them
      parameters:
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MafiaPlan"
            examples:
              fatal:
                value:
                  guilt: [500, 500, 500, 500]
                  reactions: [[1, 4, 3, -2], [-2, 1, 4, 3], [3, -2, 1, 4], [4, 3, -2, 1]]
                  mafia: 1
                  kills: [0]
      responses:
        "200":
          description: The review, proven in every field.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
              examples:
                fatal:
                  value:
                    verdict: "suboptimal"
                    optimum: 2
                    reachable: 1
                    first_mistake: 0
                    continuation: []
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /mafia/parse:
    post:
      operationId: parseMafia
      tags: [judge]
      summary: Turn the text of /mafia/judge into puzzles
      parameters:
        - $ref: "#/components/parameters/Strict"
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              sample:
                value: "2\n500 500\n1 4\n-2 1\n1\n"
      responses:
        "200":
          description: Each case, checked and not solved, as a body for `/mafia`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MafiaPuzzles"
              examples:
                sample:
                  value:
                    puzzles: [{ guilt: [500, 500], reactions: [[1, 4], [-2, 1]], mafia: 1 }]
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /mafia/generate:
    get:
      operationId: generateMafia
      tags: [generate]
      summary: Make mafia puzzles with their answers
      parameters:
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/Count"
        - name: size
          in: query
          description: The players of each case. It varies if left out.
          schema: { type: integer, minimum: 1, maximum: 16 }
        - $ref: "#/components/parameters/Difficulty"
        - $ref: "#/components/parameters/TimeLimit"
      responses:
        "200":
          description: The cases.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MafiaCases"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /sheep:
    post:
      operationId: solveSheep
      tags: [solve]
      summary: The most sheep that can be collected
      description: |
        You walk a tree from node 0, freely, also back, and each animal follows you from your
        first visit. Once the wolves are as many as the sheep, the sheep are eaten.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SheepPuzzle"
            examples:
              guarded:
                value: { info: [0, 0, 1, 0], edges: [[0, 1], [0, 2], [2, 3]] }
      responses:
        "200":
          description: The optimum and one walk that reaches it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SheepAnswer"
              examples:
                guarded:
                  value: { max_sheep: 3, order: [0, 1, 2, 3] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /sheep/replay:
    post:
      operationId: replaySheep
      tags: [replay]
      summary: Walk an order of visits
      description: |
        Stops at the visit where the sheep are eaten; later visits are ignored. An empty
        `order` has no steps.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SheepPlan"
            examples:
              eaten:
                value:
                  info: [0, 0, 1, 0]
                  edges: [[0, 1], [0, 2], [2, 3]]
                  order: [0, 2, 3]
      responses:
        "200":
          description: The counts after each visit.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SheepReplay"
              examples:
                eaten:
                  value:
                    outcome: eaten
                    steps:
                      - { node: 0, sheep: 1, wolves: 0 }
                      - { node: 2, sheep: 1, wolves: 1 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /sheep/judge:
    post:
      operationId: judgeSheep
      tags: [judge]
      summary: Sheep and Wolves as on Programmers 92343
      description: |
        One case or several, in one of two forms. Text with a bracket in it is the second.

        - **Plain**: n, the n animals, then n - 1 pairs of nodes.
        - **As in test code**: only the innermost lists of numbers count, in `[]`, `{}` or `()`, with
          or without a last comma. The first is `info`, the next n - 1 are the edges, and a further
          one opens the next case. All else is ignored.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              plain:
                value: "4\n0 0 1 0\n0 1\n0 2\n2 3\n"
              code:
                value: "solution([0, 0, 1, 0], [[0, 1], [0, 2], [2, 3]])"
      responses:
        "200":
          description: The most sheep, on one line for each case.
          content:
            text/plain:
              schema:
                type: string
              examples:
                plain:
                  value: "3\n"
                code:
                  value: "3\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /sheep/review:
    post:
      operationId: reviewSheep
      tags: [review]
      summary: Judge some visits, and go on from them
      description: |
        The order may be empty. With `moves` the tree may have up to 64 nodes.
      parameters:
        - $ref: "#/components/parameters/Moves"
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SheepPlan"
            examples:
              eaten:
                value: { info: [0, 0, 1, 0], edges: [[0, 1], [0, 2], [2, 3]], order: [0, 2] }
              illegal:
                value: { info: [0, 0, 1, 0], edges: [[0, 1], [0, 2], [2, 3]], order: [0, 3] }
      responses:
        "200":
          description: The review, proven in every field.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
              examples:
                eaten:
                  value:
                    verdict: "suboptimal"
                    optimum: 3
                    reachable: 0
                    first_mistake: 1
                    continuation: []
                illegal:
                  value:
                    verdict: "illegal"
                    optimum: 3
                    reachable: 3
                    first_mistake: null
                    continuation: [1, 2, 3]
                    illegal:
                      at: 1
                      reason: "not_adjacent"
                      detail: "order[1] is node 3, which is not next to a visited node. Visit the nodes on the way first."
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /sheep/parse:
    post:
      operationId: parseSheep
      tags: [judge]
      summary: Turn the text of /sheep/judge into puzzles
      parameters:
        - $ref: "#/components/parameters/Strict"
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              sample:
                value: "[0,0,1,0] [[0,1],[0,2],[2,3]]"
      responses:
        "200":
          description: Each case, checked and not solved, as a body for `/sheep`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SheepPuzzles"
              examples:
                sample:
                  value: { puzzles: [{ info: [0, 0, 1, 0], edges: [[0, 1], [0, 2], [2, 3]] }] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /sheep/generate:
    get:
      operationId: generateSheep
      tags: [generate]
      summary: Make sheep puzzles with their answers
      parameters:
        - $ref: "#/components/parameters/Seed"
        - $ref: "#/components/parameters/Count"
        - name: size
          in: query
          description: The nodes of each case. It varies if left out.
          schema: { type: integer, minimum: 2, maximum: 17 }
        - $ref: "#/components/parameters/Difficulty"
        - $ref: "#/components/parameters/TimeLimit"
      responses:
        "200":
          description: The cases.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SheepCases"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /hunters:
    post:
      operationId: solveHunters
      tags: [solve]
      summary: The fewest shots a round, and the fewest rounds
      description: |
        The monkey's game on any graph of up to 64 nodes, with several shots a round. A monkey with
        nowhere to jump stays, and a self-loop lets it stay.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HuntersPuzzle"
            examples:
              ring:
                value: { "n": 4, edges: [[0, 1], [1, 2], [2, 3], [3, 0]] }
              alone:
                value: { "n": 4, edges: [[0, 1], [1, 2], [2, 3], [3, 0]], hunters: 1 }
      responses:
        "200":
          description: A sure plan, or that there is none with so few hunters.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HuntersAnswer"
              examples:
                ring:
                  value: { possible: true, hunters: 2, min_rounds: 2, rounds: [[1, 3], [1, 3]] }
                alone:
                  value: { possible: false, hunters: 1 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /hunters/replay:
    post:
      operationId: replayHunters
      tags: [replay]
      summary: Follow the monkey through some rounds
      description: |
        `n` times the number of rounds may be at most 1,000,000.
      parameters:
        - $ref: "#/components/parameters/TimeLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HuntersPlan"
            examples:
              escape:
                value: { "n": 4, edges: [[0, 1], [1, 2], [2, 3], [3, 0]], rounds: [[0, 2], [0]] }
      responses:
        "200":
          description: Where the monkey can be after each round.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HuntersReplay"
              examples:
                escape:
                  value:
                    caught: false
                    steps:
                      - { shots: [0, 2], positions: [0, 2] }
                      - { shots: [0], positions: [1, 3] }
                    escape: [1, 2]
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "500": { $ref: "#/components/responses/InternalError" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Whether the service is up
      responses:
        "200":
          description: It is up, though its workers may be busy.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /limits:
    get:
      operationId: getLimits
      tags: [service]
      summary: The current limits
      responses:
        "200":
          description: Fixed limits and settings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Limits"
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Prometheus metrics
      responses:
        "200":
          description: Prometheus's text format.
          content:
            text/plain:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [service]
      summary: This file
      responses:
        "200":
          description: The file, byte for byte.
          content:
            application/yaml:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: The playground
      responses:
        "200":
          description: A page on which to edit, solve and play the puzzles.
          content:
            text/html:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/Overloaded" }

  /web/{file}:
    get:
      operationId: getPlaygroundFile
      tags: [service]
      summary: One of the playground's own files
      parameters:
        - { name: file, in: path, required: true, schema: { type: string }, example: main.js }
      responses:
        "200":
          description: The file. Its name and content may change in any release.
          content:
            text/javascript:
              schema: { type: string }
            text/css:
              schema: { type: string }
            image/svg+xml:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/Overloaded" }

components:
  parameters:
    TimeLimit:
      name: time_limit_ms
      in: query
      description: >-
        Lowers the time limit for this request, and so its longest wait for a worker. A value above
        `--time-limit-ms` changes nothing.
      schema: { type: integer, minimum: 1 }
    Moves:
      name: moves
      in: query
      description: Adds each legal next move to a review.
      schema: { type: boolean, default: false }
    Strict:
      name: strict
      in: query
      description: Refuses, as `invalid_input`, a text that is outside the contest's limits.
      schema: { type: boolean, default: false }
    Seed:
      name: seed
      in: query
      schema: { type: integer, minimum: 0, maximum: 2147483647, default: 1 }
    Count:
      name: count
      in: query
      schema: { type: integer, minimum: 1, maximum: 100, default: 1 }
    Difficulty:
      name: difficulty
      in: query
      description: |
        `easy`, `medium` and `hard` are for people. `mixed` is a test set for programs: corner
        cases and hard cases, so that its first 30 make a good set.
      schema: { type: string, enum: [easy, medium, hard, mixed], default: mixed }

  responses:
    BadRequest:
      description: |
        `malformed_body`: not JSON, or not the judge's format.
        `bad_request`: framing that is ambiguous or not supported, or a bad query value.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            malformed_body:
              value:
                type: /openapi.yaml#malformed_body
                title: Malformed body
                status: 400
                code: malformed_body
                reason: cut_short
                detail: >-
                  The JSON ends too early. Close every bracket and quote, and send the whole body.
                line: 1
                column: 6
            bad_request:
              value:
                type: /openapi.yaml#bad_request
                title: Bad request
                status: 400
                code: bad_request
                detail: >-
                  The query's time_limit_ms must be a whole number of milliseconds, 1 or more.
    NotFound:
      description: |
        `not_found`: there is no such route.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            not_found:
              value:
                type: /openapi.yaml#not_found
                title: Not found
                status: 404
                code: not_found
                detail: >-
                  There is no such route. POST a puzzle to /monkey, /mafia or /sheep. The health
                  check is GET /healthz, and GET /openapi.yaml lists the rest.
    MethodNotAllowed:
      description: |
        `method_not_allowed`: the path was asked with another method.
      headers:
        Allow:
          required: true
          schema: { type: string }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            method_not_allowed:
              value:
                type: /openapi.yaml#method_not_allowed
                title: Method not allowed
                status: 405
                code: method_not_allowed
                detail: >-
                  Use POST for /monkey, with the puzzle as the body.
    TooLarge:
      description: |
        `body_too_large`: more bytes than `--max-body-bytes`, with `limit`, or a body that needs more
        memory than `--max-memory-mb` could ever give it.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            body_too_large:
              value:
                type: /openapi.yaml#body_too_large
                title: Body too large
                status: 413
                code: body_too_large
                detail: >-
                  The body is larger than the limit of 8388608 bytes. Send a smaller one, or raise
                  --max-body-bytes.
                limit: 8388608
    Unprocessable:
      description: |
        `invalid_input`: breaks the schema or the puzzle's rules, or a plan has an illegal move.
        `limit_exceeded`: too many nodes, players or shots, or a value too large.
        `search_limit`: an optimum or a review was not proven within the time or memory limit. Time
        in the queue and memory that other requests hold never cause it.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            invalid_input:
              value:
                type: /openapi.yaml#invalid_input
                title: Invalid input
                status: 422
                code: invalid_input
                reason: no_such_node
                detail: >-
                  edges[0][1] is not a node. Numbering starts at 0, so use a number from 0 to 1.
                pointer: /edges/0/1
            limit_exceeded:
              value:
                type: /openapi.yaml#limit_exceeded
                title: Limit exceeded
                status: 422
                code: limit_exceeded
                detail: >-
                  "n" gives more nodes than the limit of 100000. Send fewer, or raise --max-nodes.
                pointer: /n
                limit: 100000
            search_limit:
              value:
                type: /openapi.yaml#search_limit
                title: Optimum not proven
                status: 422
                code: search_limit
                detail: >-
                  The optimum is from 3 to 4 nights, but it was not proven within the time limit of
                  5000 ms. Use the plan in "kills", which reaches 3, or raise --time-limit-ms.
                lower_bound: 3
                upper_bound: 4
                kills: [5, 0, 2]
    InternalError:
      description: |
        `internal_error`: a fault of the service.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            internal_error:
              value:
                type: /openapi.yaml#internal_error
                title: Internal error
                status: 500
                code: internal_error
                detail: >-
                  The service failed without a cause. Please report the request that led to this.
    Overloaded:
      description: |
        `overloaded`, with a reason. `queue_full`: every worker is busy, and the queue is full.
        `memory`: other requests hold the memory. `time_limit`: no worker became free within the
        time limit, or other requests took most of the search's CPU time, or time ran out during
        work that is no search, such as the monkey's. `no_replica`: the shipped nginx configuration
        reached no copy of the service.
      headers:
        Retry-After:
          description: Seconds.
          required: true
          schema: { type: integer }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            overloaded:
              value:
                type: /openapi.yaml#overloaded
                title: Overloaded
                status: 503
                code: overloaded
                reason: queue_full
                detail: >-
                  Every worker is busy, and the queue of 64 is full. Try again shortly, or raise
                  --workers or --queue.

  schemas:
    Index:
      description: A node or a player.
      type: integer
      minimum: 0
    Edges:
      description: Undirected, and never from a node to itself.
      type: array
      items:
        type: array
        minItems: 2
        maxItems: 2
        items: { $ref: "#/components/schemas/Index" }
    NodeCount:
      description: At most `--max-nodes`, 100,000 by default. The edges must connect all nodes.
      type: integer
      minimum: 1
    Value:
      type: integer
      minimum: -1000000
      maximum: 1000000
    PlayerValues:
      description: One number for each player.
      type: array
      minItems: 1
      maxItems: 64
      items: { $ref: "#/components/schemas/Value" }
    Reactions:
      description: One row for each victim. `reactions[i][j]` is added to `guilt[j]` when `i` is killed.
      type: array
      minItems: 1
      maxItems: 64
      items: { $ref: "#/components/schemas/PlayerValues" }
    Animals:
      description: |
        By node, 0 for a sheep and 1 for a wolf. Node 0 holds a sheep, and the edges must form a
        tree. At most `--max-nodes`, 100,000 by default.
      type: array
      minItems: 1
      items: { type: integer, enum: [0, 1] }

    MonkeyPuzzle:
      type: object
      required: ["n", edges]
      additionalProperties: false
      properties:
        "n": { $ref: "#/components/schemas/NodeCount" }
        edges: { $ref: "#/components/schemas/Edges" }
    MonkeyPlan:
      type: object
      required: ["n", edges, shots]
      additionalProperties: false
      properties:
        "n": { $ref: "#/components/schemas/NodeCount" }
        edges: { $ref: "#/components/schemas/Edges" }
        shots:
          description: May be empty.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    MonkeyAnswer:
      oneOf:
        - $ref: "#/components/schemas/MonkeyCaught"
        - $ref: "#/components/schemas/MonkeyFree"
    MonkeyCaught:
      type: object
      required: [possible, min_shots, shots]
      properties:
        possible: { type: boolean, enum: [true] }
        min_shots: { type: integer, minimum: 1 }
        shots:
          description: Of the shortest sure sequences, the lexicographically smallest.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    MonkeyFree:
      type: object
      required: [possible, obstacle]
      properties:
        possible: { type: boolean, enum: [false] }
        obstacle: { $ref: "#/components/schemas/Obstacle" }
    Obstacle:
      type: object
      description: The part of the graph on which the monkey dodges for ever.
      required: [kind, edges]
      properties:
        kind:
          description: One simple cycle, or three legs of three edges from one centre.
          type: string
          enum: [cycle, spider]
        edges: { $ref: "#/components/schemas/Edges" }
    MonkeyReplay:
      type: object
      required: [caught, steps]
      properties:
        caught: { type: boolean }
        steps:
          description: One for each shot.
          type: array
          items: { $ref: "#/components/schemas/MonkeyStep" }
        escape:
          description: If not caught, a walk that every shot misses, with a node for each shot.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    MonkeyStep:
      type: object
      required: [shot, positions]
      properties:
        shot: { $ref: "#/components/schemas/Index" }
        positions:
          description: Where the monkey can be after this shot and its jump, sorted.
          type: array
          items: { $ref: "#/components/schemas/Index" }

    MafiaPuzzle:
      type: object
      required: [guilt, reactions, mafia]
      additionalProperties: false
      properties:
        guilt: { $ref: "#/components/schemas/PlayerValues" }
        reactions: { $ref: "#/components/schemas/Reactions" }
        mafia: { $ref: "#/components/schemas/Index" }
    MafiaPlan:
      type: object
      required: [guilt, reactions, mafia, kills]
      additionalProperties: false
      properties:
        guilt: { $ref: "#/components/schemas/PlayerValues" }
        reactions: { $ref: "#/components/schemas/Reactions" }
        mafia: { $ref: "#/components/schemas/Index" }
        kills:
          description: One living victim a night, never the mafia. May be empty.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    MafiaAnswer:
      type: object
      required: [max_nights, mafia_wins, kills]
      properties:
        max_nights: { type: integer, minimum: 0, maximum: 32 }
        mafia_wins: { type: boolean }
        kills:
          description: One victim a night, for a whole game.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    MafiaReplay:
      type: object
      required: [nights, outcome, steps]
      properties:
        nights: { type: integer, minimum: 0, maximum: 32 }
        outcome:
          description: It is `unfinished` if a night comes and no kill is left.
          type: string
          enum: [mafia_wins, mafia_lynched, unfinished]
        steps:
          description: One for each death.
          type: array
          items: { $ref: "#/components/schemas/MafiaStep" }
    MafiaStep:
      type: object
      required: [phase, victim, guilt]
      properties:
        phase: { type: string, enum: [night, day] }
        victim: { $ref: "#/components/schemas/Index" }
        guilt:
          description: After the step, with null for the dead.
          type: array
          items: { type: [integer, "null"] }

    SheepPuzzle:
      type: object
      required: [info, edges]
      additionalProperties: false
      properties:
        info: { $ref: "#/components/schemas/Animals" }
        edges: { $ref: "#/components/schemas/Edges" }
    SheepPlan:
      type: object
      required: [info, edges, order]
      additionalProperties: false
      properties:
        info: { $ref: "#/components/schemas/Animals" }
        edges: { $ref: "#/components/schemas/Edges" }
        order:
          description: First visits. It starts with 0, and each later node is next to a visited one.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    SheepAnswer:
      type: object
      required: [max_sheep, order]
      properties:
        max_sheep: { type: integer, minimum: 1 }
        order:
          description: First visits, from node 0 to the last sheep.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    SheepReplay:
      type: object
      required: [outcome, steps]
      properties:
        outcome: { type: string, enum: [safe, eaten] }
        steps:
          description: One for each visit that was played.
          type: array
          items: { $ref: "#/components/schemas/SheepStep" }
    SheepStep:
      type: object
      required: [node, sheep, wolves]
      properties:
        node: { $ref: "#/components/schemas/Index" }
        sheep: { type: integer, minimum: 1 }
        wolves: { type: integer, minimum: 0 }

    Nodes:
      type: array
      items: { $ref: "#/components/schemas/Index" }
    Rounds:
      description: The nodes that are shot in each round. In a reply each list is sorted.
      type: array
      items: { $ref: "#/components/schemas/Nodes" }
    Jumps:
      description: Pairs of nodes. The graph may be disconnected, and may have self-loops.
      type: array
      items: { type: array, minItems: 2, maxItems: 2, items: { $ref: "#/components/schemas/Index" } }
    Hunters:
      description: Shots a round. If it is left out, a solve finds the fewest that can catch the monkey.
      type: integer
      minimum: 1
      maximum: 64
    Start:
      description: Where the monkey may be at first. Every node, if left out.
      type: array
      minItems: 1
      items: { $ref: "#/components/schemas/Index" }
    Directed:
      description: If true, `[a,b]` is a jump from a to b only. False if left out.
      type: boolean
    Shortest:
      description: If false, any sure plan will do, which works on larger graphs. True if left out.
      type: boolean
    HuntersPuzzle:
      type: object
      required: ["n", edges]
      additionalProperties: false
      properties:
        "n": { type: integer, minimum: 1, maximum: 64 }
        edges: { $ref: "#/components/schemas/Jumps" }
        hunters: { $ref: "#/components/schemas/Hunters" }
        start: { $ref: "#/components/schemas/Start" }
        directed: { $ref: "#/components/schemas/Directed" }
        shortest: { $ref: "#/components/schemas/Shortest" }
    HuntersPlan:
      type: object
      required: ["n", edges, rounds]
      additionalProperties: false
      properties:
        "n": { type: integer, minimum: 1, maximum: 64 }
        edges: { $ref: "#/components/schemas/Jumps" }
        hunters: { $ref: "#/components/schemas/Hunters" }
        start: { $ref: "#/components/schemas/Start" }
        directed: { $ref: "#/components/schemas/Directed" }
        shortest: { $ref: "#/components/schemas/Shortest" }
        rounds: { $ref: "#/components/schemas/Rounds" }
    HuntersAnswer:
      type: object
      required: [possible, hunters]
      properties:
        possible: { type: boolean }
        hunters: { $ref: "#/components/schemas/Hunters" }
        min_rounds: { type: integer, minimum: 1, description: If possible and `shortest`. }
        rounds: { $ref: "#/components/schemas/Rounds" }
    HuntersReplay:
      type: object
      required: [caught, steps]
      properties:
        caught: { type: boolean }
        steps: { type: array, items: { $ref: "#/components/schemas/HuntersStep" } }
        escape:
          description: If not caught, a walk that every shot misses, with a node for each round.
          type: array
          items: { $ref: "#/components/schemas/Index" }
    HuntersStep:
      description: A round's shots, and where the monkey can be after them and its jump. Both are sorted.
      type: object
      required: [shots, positions]
      properties:
        shots: { $ref: "#/components/schemas/Nodes" }
        positions: { $ref: "#/components/schemas/Nodes" }

    Score:
      description: Shots, nights or sheep of the whole game. Null for a monkey that cannot be caught.
      type: [integer, "null"]
    Review:
      type: object
      required: [verdict, optimum, reachable, first_mistake, continuation]
      properties:
        verdict:
          description: |
            The first that applies. `on_track` has a continuation. `not_smallest` is for shots that
            are as few as can be, but not the judge's sequence.
          type: string
          enum: [illegal, impossible, suboptimal, on_track, not_smallest, optimal]
        optimum: { $ref: "#/components/schemas/Score" }
        reachable:
          $ref: "#/components/schemas/Score"
          description: The best that is still possible after the plan; 0 once the sheep are eaten.
        first_mistake:
          description: The index of the first move after which `reachable` is worse than `optimum`.
          type: [integer, "null"]
        continuation:
          description: Moves that get `reachable`; for the monkey, the smallest.
          type: array
          items: { $ref: "#/components/schemas/Index" }
        moves:
          description: With `moves=true`, each legal next move, sorted.
          type: array
          items: { $ref: "#/components/schemas/NextMove" }
        illegal: { $ref: "#/components/schemas/IllegalMove" }
    NextMove:
      type: object
      required: [move, reachable]
      properties:
        move: { $ref: "#/components/schemas/Index" }
        reachable: { $ref: "#/components/schemas/Score" }
    IllegalMove:
      description: The plan's first illegal move. The review's other fields judge the moves before it.
      type: object
      required: [at, reason, detail]
      properties:
        at: { type: integer, minimum: 0 }
        reason:
          type: string
          enum: [after_the_end, no_such_node, no_such_player, dead, self, wrong_start, repeated, not_adjacent]
        detail: { type: string }

    JudgeInput:
      description: A whole file for the judge, with this one case.
      type: string
    JudgeOutput:
      description: What the `judge` route gives for `input`.
      type: string
    MonkeyPuzzles:
      type: object
      required: [puzzles]
      properties:
        puzzles: { type: array, items: { $ref: "#/components/schemas/MonkeyPuzzle" } }
    MonkeyCases:
      type: object
      required: [seed, cases]
      properties:
        seed: { type: integer, minimum: 0, description: The seed that was used. }
        cases: { type: array, items: { $ref: "#/components/schemas/MonkeyCase" } }
    MonkeyCase:
      type: object
      required: [puzzle, answer, input, output]
      properties:
        puzzle: { $ref: "#/components/schemas/MonkeyPuzzle" }
        answer: { $ref: "#/components/schemas/MonkeyAnswer" }
        input: { $ref: "#/components/schemas/JudgeInput" }
        output: { $ref: "#/components/schemas/JudgeOutput" }
    MafiaPuzzles:
      type: object
      required: [puzzles]
      properties:
        puzzles: { type: array, items: { $ref: "#/components/schemas/MafiaPuzzle" } }
    MafiaCases:
      type: object
      required: [seed, cases]
      properties:
        seed: { type: integer, minimum: 0, description: The seed that was used. }
        cases: { type: array, items: { $ref: "#/components/schemas/MafiaCase" } }
    MafiaCase:
      type: object
      required: [puzzle, answer, input, output]
      properties:
        puzzle: { $ref: "#/components/schemas/MafiaPuzzle" }
        answer: { $ref: "#/components/schemas/MafiaAnswer" }
        input: { $ref: "#/components/schemas/JudgeInput" }
        output: { $ref: "#/components/schemas/JudgeOutput" }
    SheepPuzzles:
      type: object
      required: [puzzles]
      properties:
        puzzles: { type: array, items: { $ref: "#/components/schemas/SheepPuzzle" } }
    SheepCases:
      type: object
      required: [seed, cases]
      properties:
        seed: { type: integer, minimum: 0, description: The seed that was used. }
        cases: { type: array, items: { $ref: "#/components/schemas/SheepCase" } }
    SheepCase:
      type: object
      required: [puzzle, answer, input, output]
      properties:
        puzzle: { $ref: "#/components/schemas/SheepPuzzle" }
        answer: { $ref: "#/components/schemas/SheepAnswer" }
        input: { $ref: "#/components/schemas/JudgeInput" }
        output: { $ref: "#/components/schemas/JudgeOutput" }

    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [ok] }
    Limits:
      type: object
      required:
        - max_nodes
        - max_players
        - max_value
        - max_replay_positions
        - max_body_bytes
        - time_limit_ms
        - max_memory_mb
        - max_connections
        - read_timeout_ms
        - workers
        - queue
      properties:
        max_nodes: { type: integer, description: Set by `--max-nodes`. }
        max_players: { type: integer, description: Fixed. }
        max_value: { type: integer, description: Fixed. Bounds guilt and reactions on both sides. }
        max_replay_positions: { type: integer, description: Fixed. Bounds nodes times shots in a monkey replay. }
        max_body_bytes: { type: integer, description: Set by `--max-body-bytes`. }
        time_limit_ms: { type: integer, description: Set by `--time-limit-ms`. }
        max_memory_mb: { type: integer, description: Set by `--max-memory-mb`. }
        max_connections: { type: integer, description: Set by `--max-connections`. }
        read_timeout_ms: { type: integer, description: Set by `--read-timeout-ms`. }
        workers: { type: integer, description: Set by `--workers`. }
        queue: { type: integer, description: Set by `--queue`. }
    Problem:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type:
          description: "`/openapi.yaml#` and the `code`."
          type: string
          format: uri-reference
        title: { type: string }
        status: { type: integer }
        code:
          type: string
          enum:
            - malformed_body
            - bad_request
            - not_found
            - method_not_allowed
            - body_too_large
            - invalid_input
            - limit_exceeded
            - search_limit
            - overloaded
            - internal_error
        detail:
          description: Says what to fix. It is for people, and its wording may change.
          type: string
        pointer:
          description: RFC 6901, with `invalid_input` and `limit_exceeded`. Empty for the whole body.
          type: string
        reason:
          description: >-
            The cause, for every 503 and for some errors in a body. Later versions may add causes.
          type: string
          examples:
            [cut_short, not_json, missing_comma, typography, part_of_json, list_of_puzzles,
             markdown_fence, quoted, form, file_name,
             unknown_field, no_such_node, self_loop, disconnected, cycle, no_such_animal,
             wolf_at_start, no_such_player, dead, self, wrong_start, repeated, not_adjacent,
             after_the_end, queue_full, memory, time_limit, no_replica]
        node:
          description: With the reason `disconnected`, a node that cannot be reached from node 0.
          type: integer
          minimum: 1
        see:
          description: The path of another route, which takes a body like this one.
          type: string
        line:
          description: With `malformed_body`, a repeated field, and errors in a judge's text.
          type: integer
          minimum: 1
        column:
          description: In characters, wherever there is a `line`.
          type: integer
          minimum: 1
        limit:
          description: With `limit_exceeded`, and with `body_too_large` for too many bytes.
          type: integer
          minimum: 1
        bounds_on:
          description: With `search_limit` for hunters, which number is not proven.
          type: string
          enum: [hunters, rounds]
        lower_bound:
          description: With `search_limit`, but not for a review. The plan in `kills` or `order` reaches it.
          type: integer
          minimum: 0
        upper_bound:
          description: With `search_limit`. For hunters it comes once a plan is known, and `rounds` reaches it.
          type: integer
          minimum: 0
        kills:
          description: With `search_limit` for a mafia game.
          type: array
          items: { $ref: "#/components/schemas/Index" }
        order:
          description: With `search_limit` for a sheep tree.
          type: array
          items: { $ref: "#/components/schemas/Index" }
        rounds: { $ref: "#/components/schemas/Rounds" }
