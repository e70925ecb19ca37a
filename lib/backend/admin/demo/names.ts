import type { Chance } from './chance';

const list = (text: string) => text.split(', ');

const malay = {
  men: list('Ahmad Faizal, Mohd Hafiz, Amirul, Khairul Anwar, Syafiq, Azman, Haziq, Ridzuan, Muhammad Irfan, Shahrul'),
  women: list("Nurul Huda, Aisyah, Farah Nadia, Nor Azlina, Saa'diah, Siti Hajar, Zulaikha, Rohana, Nur Alia, Hasnah"),
  fathers: list('Abdullah, Ismail, Hassan, Osman, Ibrahim, Yusof, Razak, Hamid, Sulaiman, Zakaria, Mokhtar, Jamaludin'),
};

const chinese = {
  families: list('Tan, Lim, Lee, Wong, Ng, Chong, Goh, Teoh, Yap, Ooi, Cheah, Low, Khoo, Chin'),
  men: list('Wei Jie, Kok Leong, Chee Keong, Jun Hao, Boon Hock, Kah Wai, Zhi Yang, Teck Seng'),
  women: list('Mei Ling, Siew Lan, Hui Min, Xin Yi, Pei Shan, Li Ying, Sook Fun, Jia Wen'),
  inScript: { men: list('林伟杰, 黄国良, 张志强'), women: list('陈美玲, 李慧敏, 王秀兰') },
};

const indian = {
  men: list('Suresh, Ravi, Arjun, Ganesh, Vijay, Prakash, Dinesh, Saravanan'),
  women: list('Devi, Kavitha, Anitha, Shalini, Meena, Lakshmi, Revathi, Nisha'),
  fathers: list('Raman, Subramaniam, Krishnan, Muniandy, Govindasamy, Rajendran, Perumal, Maniam'),
  inScript: { men: list('முருகன் செல்வம், அருண் குமார்'), women: list('கவிதா ராமன், மீனா சுந்தரம்') },
};

const borneo = {
  men: list('Jimbun, Dennis, Awang, Nicholas'),
  women: list('Dayang, Lucy, Mering, Catherine'),
  fathers: list('Jugah, Nyelang, Langgu, Sagan'),
};

export type Race = 'Malay' | 'Chinese' | 'Indian' | 'Bumiputera';

export function inventName({ pick, oneIn }: Chance, race: Race, sex: 'men' | 'women'): string {
  switch (race) {
    case 'Malay':
      return `${pick(malay[sex])} ${sex === 'men' ? 'bin' : 'binti'} ${pick(malay.fathers)}`;
    case 'Chinese':
      return oneIn(7) ? pick(chinese.inScript[sex]) : `${pick(chinese.families)} ${pick(chinese[sex])}`;
    case 'Indian':
      if (oneIn(7)) return pick(indian.inScript[sex]);
      return `${pick(indian[sex])} ${sex === 'men' ? 'A/L' : 'A/P'} ${pick(indian.fathers)}`;
    case 'Bumiputera':
      return `${pick(borneo[sex])} anak ${pick(borneo.fathers)}`;
  }
}
