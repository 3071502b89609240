<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="focusbench" tests="2" failures="0" errors="0" skipped="2">
  <testcase name="focused against full" classname="focusbench">
    <skipped message="focused against full: inconclusive (a drop of 5.0 points is neither shown nor ruled out on 3 screens; about 59 screens like these would decide)."></skipped>
    <system-out>focused is as accurate as full: it won 0 scenarios, lost 0 and tied 9.&#xA;They scored alike on each of 3 screens, so they differ on at most 63.2% of screens like these.&#xA;It has 1.65 times the cost, 1.63 times the tokens and 57.83 times the latency (15.44 to 429.63).&#xA;mode: full → focused</system-out>
  </testcase>
  <testcase name="window against full" classname="focusbench">
    <skipped message="window against full: inconclusive (a drop of 5.0 points is neither shown nor ruled out on 3 screens, where the gate can detect drops of about 38.0; about 10 screens like these would decide)."></skipped>
    <system-out>window is 22.2 points more accurate than full (95% interval -25.6 to +70.0): it won 2 scenarios, lost 0 and tied 7.&#xA;That could be noise (p = 0.5; with Holm&#39;s correction, p = 1): only 2 screens differed, and the test needs 6; changes below 31.1 points would not show.&#xA;It has 0.65 times the cost, 0.63 times the tokens and 27.99 times the latency (18.53 to 90.77).&#xA;mode: full → window&#xA;retry-whole: none → off&#xA;won: sums-2/open-the-help-menu&#xA;won: sums-3/open-the-help-menu</system-out>
  </testcase>
</testsuite>
