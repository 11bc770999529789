package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.eval.Loaded.CUCUMBER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.suite.PartialText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '§',
      textBlock =
          """
          const a = 'x'; Given(a + ' \\u00e9\\'' + 1, f) ==> x é'1
          const a = { b: ['x'] }; Given(`${a.b[0]} y`, f) ==> x y
          enum E { A = 'x', B = 3, C } Given(`${E.A} ${E.C} ${E[3]}`, f) ==> x 4 B
          namespace N { export const a = 'x' } Given(N.a, f) ==> x
          class C { static a = 'x'; get b() { return C.a } } Given(new C().b, f) ==> x
          class B { constructor(private p) {} add() { Given(this.p, f) } } class D extends B { add() { super.add() } } new D('x').add() ==> x
          function P(p) { this.p = p } P.prototype.add = function () { Given(this.p, f) }; new P('x').add() ==> x
          Given(new RegExp('^a/' + /\\d+/.source, 'i'), f) ==> /^a\\/\\d+/i
          Given(RegExp(String.raw`^\\d${1}`), f) ==> /^\\d1/
          Given(new RegExp(/a/g, 'i'), f) ==> /a/i
          Given('a.b'.replace(/[.*]/g, '\\\\$&'), f) ==> a\\.b
          Given('a b'.replace(/\\b\\w/g, (c) => c.toUpperCase()), f) ==> A B
          Given(' a,b '.trim().split(',').reverse().join('-').slice(0, -1), f) ==> b-
          Given([3, 1, 2].filter((n) => n > 1).sort((a, b) => a - b).map(String).join(''), f) ==> 23
          Given([...new Set(['a', 'b', 'a'])].concat(['c']).reduce((a, b) => a + b), f) ==> abc
          Given(Object.keys({ b: 1, 2: 1, ...{ a: 1 } }).join(), f) ==> 2,b,a
          const [, b = 'y', ...c] = ['a', undefined, 'z']; Given(b + c, f) ==> yz
          for (const [k, v] of Object.entries({ a: 1, b: 2 })) Given(k + v, f) ==> a1;b2
          for (const k in { a: 1, b: 2 }) Given(k, f) ==> a;b
          new Map([['a', 1]]).set('b', 2).forEach((v, k) => Given(k + v, f)) ==> a1;b2
          for (let i = 0; i < 5; i++) { if (i === 1) continue; if (i > 2) break; Given(`n${i}`, f) } ==> n0;n2
          out: for (const a of 'ab') for (const b of 'cd') { Given(a + b, f); continue out } ==> ac;bc
          const walk = (n) => { Given(n.text, f); if (more) walk(n.next) }; walk({ text: 'a' }) ==> a;…
          enum E { A, B } Given(Object.keys(E).filter((k) => isNaN(Number(k))).join(), f) ==> A,B
          import _ from 'lodash'; _.each({ a: 1 }, (v, k) => Given(k + v, f)) ==> a1
          import escape from 'lodash/escapeRegExp'; Given(['a.b'].map(escape).join(), f) ==> a\\.b
          Given(Cypress._.map(Cypress._.values({ k: 'a' }), (v, i) => v + i).join(), f) ==> a0
          class C { static a = new C('x'); constructor(public n) {} static all() {} } Given(Object.values(C).map((c) => c.n).join(), f) ==> x
          class B { p = 'b' } class D extends B { p = 'd' } Given(new D().p, f) ==> d
          class B { p = 'b' } class D extends B { p = 'd'; constructor() { super(); Given(this.p, f) } } new D() ==> d
          Given(['b', 'C', 'a'].sort((a, b) => a.localeCompare(b)).join(), f) ==> a,b,C
          enum E { A = 'a' } enum E { B = 'b' } Given(Object.values(E).join(), f) ==> a,b
          const names = {}; const all = merge(names, more); Given('I see ' + names.page, f) ==> I see …
          let i = 2; while (i--) Given('n' + i, f) ==> n1;n0
          Array.from({ length: 2 }, (_, i) => Given('n' + i, f)) ==> n0;n1
          function* all() { yield 'a'; yield* ['b'] } for (const p of all()) Given(p, f) ==> a;b
          switch ('b') { case 'a': Given('a', f); case 'b': Given('b', f); case 'c': Given('c', f); break; default: Given('d', f) } ==> b;c
          const add = (p, o = {}) => Given(typeof p === 'string' ? p : o.x ?? 'y', f); add('x'); add(1) ==> x;y
          if (!process.env.URL) throw new Error(); Given('a', f) ==> a
          Given(`I open ${process.env.PAGE} now`, f) ==> I open … now
          Given(process.env.X ? 'I go up now' : 'I go down now', f) ==> I go … now
          let p = 'a b'; if (process.env.X) p = 'a c'; Given(p, f) ==> a …
          for (let i = 0; i < count; i++) Given('n' + i, f) ==> n…
          const all = ['a']; unknown.forEach((x) => all.push(x)); Given(all.join('|'), f) ==> a…
          const all = ['a']; fill(all); Given(all.join('|'), f) ==> …
          const p = { a: 'x' }; p[key] = 'y'; Given(p.a, f) ==> …
          Given(new RegExp(`^a ${b}`), f) ==> /^a …/
          let p = 'ab'; for (let i = 0; i < 21; i++) p += p; Given(p, f) ==> …
          """)
  void evaluates(String source, String patterns) {
    assertThat(Loaded.ts(CUCUMBER + source).patterns()).containsExactly(patterns.split(";", -1));
  }

  @Test
  void aFileSavedOnWindowsGivesTheSamePatterns() {
    String source = CUCUMBER + "Given('Zoë \\\nwaits', f);\nGiven(`two\nlines`, f);\n";

    assertThat(Loaded.js("\uFEFF" + source.replace("\n", "\r\n")).patterns())
        .containsExactly("Zoë waits", "two\nlines");
  }

  @Test
  void readsDataFilesUnderTheRoot() {
    Loaded loaded =
        Loaded.js(
                CUCUMBER
                    + """
                    import fs from 'node:fs';
                    import path from 'path';
                    import first from './data/a.json' with { type: 'json' };
                    Given(first.step + ' imported', f);
                    for (const name of fs.readdirSync(path.join(__dirname, 'data'))) {
                      Given(JSON.parse(fs.readFileSync(new URL(`data/${name}`, import.meta.url)).toString()).step, f);
                    }
                    Given('outside ' + fs.readFileSync('../outside.txt', 'utf8'), f);
                    """)
            .file("data/a.json", "{\"step\": \"a\"}")
            .file("data/b.json", "\uFEFF{\"step\": \"b\"}");

    assertThat(loaded.patterns()).containsExactly("a imported", "a", "b", "outside …");
  }

  @Test
  void aDefinitionStandsWhereItsPatternIsSupplied() {
    Loaded loaded =
        Loaded.js(
            CUCUMBER
                + """
                const step = (pattern, code) => Given(pattern, (...all) => code(...all));
                const anchored = ({ text }) => step(new RegExp(`^${text}$`), f);
                const opens = (page) => When(`I open ${page}`, f);
                step('a', f);
                anchored({ text: 'b' });
                opens('home');
                ['c'].forEach((text) =>
                  Then(text, f));
                """);

    assertThat(loaded.places())
        .containsExactlyInAnyOrder("steps.js:5", "steps.js:6", "steps.js:4", "steps.js:9");
  }

  @Test
  void readsParameterTypes() {
    Loaded loaded =
        Loaded.ts(
                """
                import { defineParameterType } from '@cucumber/cucumber';
                import { Grain } from './grain';
                defineParameterType({ name: 'зерно', regexp: new RegExp(Object.values(Grain).join('|')) });
                defineParameterType({ name: 'b', regexp: ['x', /y/], useForSnippets: false, preferForRegexpMatch: true });
                defineParameterType({ name: 'c', regexp: load() });
                if (process.env.X) defineParameterType({ name: 'd', regexp: /1/ });
                else defineParameterType({ name: 'd', regexp: /2/ });
                Given('a', f);
                """)
            .file("grain.ts", "export enum Grain { Rye = 'rye', Oat = 'oat' }");

    assertThat(loaded.glue().parameterTypes())
        .map(
            type ->
                type.name().display()
                    + type.regexes().stream().map(PartialText::display).toList()
                    + " "
                    + type.useForSnippets()
                    + " "
                    + type.preferForRegexMatch())
        .containsExactly(
            "зерно[rye|oat] true false",
            "b[x, y] false true",
            "c[…] true false",
            "d[…] true false");
  }
}
