import type { Language } from '../language';

/** Each opens with the mark that it is unreviewed, which stays until the master takes it out. */
export const startingAgreement: Record<Language, string> = {
  en: `This starting text is machine-made, and no lawyer has reviewed it.

This agreement is between {business} (registration number {registration_number}), of {business_address} ("the Firm"), and {client_name} (IC {client_ic}), of {client_address} ("the Client"). It concerns loan application #{case}.

# 1. What the Firm does
The Firm advises the Client on a loan, prepares the application, sends it to lenders and follows it up. The Firm is not a lender. Only a lender decides whether to lend, how much and at what rate, and the Firm cannot promise an approval.

# 2. The fee
The fee is {fee}. It is paid by {payer}. Service tax is charged at the rate that the law sets when the invoice is issued.
The fee is due only once the loan has been paid out, by the date on the Firm's invoice. If no loan is paid out, there is no fee. Where the lender pays the fee, the Client owes the Firm nothing.

# 3. What the Client does
The Client gives true and complete information and documents, tells the Firm when they change, and tells the Firm when the loan has been paid out.

# 4. Personal data
The Firm uses the Client's personal data as its privacy notice says, and may give it to lenders for this application.

# 5. Ending this agreement
Either side may end this agreement in writing before the loan is paid out. The fee is still due if a loan that the Firm arranged is paid out afterwards.

# 6. Changes and signature
A change of the fee needs a new agreement that the Client signs. The Client agrees to sign electronically. The law of Malaysia applies.`,
  ms: `Teks permulaan ini dihasilkan oleh mesin dan belum disemak oleh peguam.

Perjanjian ini dibuat antara {business} (nombor pendaftaran {registration_number}), beralamat di {business_address} ("Firma"), dengan {client_name} (No. KP {client_ic}), beralamat di {client_address} ("Pelanggan"). Perjanjian ini berkenaan permohonan pinjaman #{case}.

# 1. Tugas Firma
Firma menasihati Pelanggan tentang pinjaman, menyediakan permohonan, menghantarnya kepada pemberi pinjaman dan membuat susulan. Firma bukan pemberi pinjaman. Hanya pemberi pinjaman yang memutuskan kelulusan, jumlah dan kadar pinjaman, dan Firma tidak dapat menjanjikan kelulusan.

# 2. Fi
Fi perkhidmatan ialah {fee}. Fi ini dibayar oleh {payer}. Cukai perkhidmatan dikenakan pada kadar yang ditetapkan oleh undang-undang ketika invois dikeluarkan.
Fi hanya perlu dibayar selepas wang pinjaman dikeluarkan, selewat-lewatnya pada tarikh dalam invois Firma. Jika tiada wang pinjaman dikeluarkan, tiada fi dikenakan. Jika fi dibayar oleh pemberi pinjaman, Pelanggan tidak berhutang apa-apa kepada Firma.

# 3. Tanggungjawab Pelanggan
Pelanggan memberikan maklumat dan dokumen yang benar dan lengkap, memaklumkan sebarang perubahan kepada Firma, dan memaklumkan kepada Firma apabila wang pinjaman telah dikeluarkan.

# 4. Data peribadi
Firma menggunakan data peribadi Pelanggan seperti yang dinyatakan dalam notis privasinya, dan boleh memberikannya kepada pemberi pinjaman bagi permohonan ini.

# 5. Penamatan
Mana-mana pihak boleh menamatkan perjanjian ini secara bertulis sebelum wang pinjaman dikeluarkan. Fi masih perlu dibayar jika pinjaman yang diuruskan oleh Firma dikeluarkan selepas itu.

# 6. Perubahan dan tandatangan
Perubahan fi memerlukan perjanjian baharu yang ditandatangani oleh Pelanggan. Pelanggan bersetuju untuk menandatangani secara elektronik. Undang-undang Malaysia terpakai.`,
  zh: `本初始文本由机器生成，未经律师审阅。

本协议由 {business}（注册号 {registration_number}，地址：{business_address}，下称“本公司”）与 {client_name}（身份证号 {client_ic}，地址：{client_address}，下称“客户”）就贷款申请 #{case} 订立。

# 1. 本公司的服务
本公司就贷款向客户提供咨询，准备申请，提交贷款机构并跟进。本公司不是贷款机构。是否放贷、金额及利率均由贷款机构决定，本公司不能保证获批。

# 2. 服务费
服务费为{fee}，由{payer}支付。服务税按开具发票时法律规定的税率收取。
服务费仅在贷款发放后才须支付，付款期限以本公司的发票为准。如贷款未发放，则不收费。如服务费由贷款机构支付，客户无须向本公司支付任何费用。

# 3. 客户的责任
客户须提供真实、完整的资料和文件，如有变更须通知本公司，并在贷款发放后通知本公司。

# 4. 个人资料
本公司依照其隐私声明使用客户的个人资料，并可为本申请将其提供给贷款机构。

# 5. 终止协议
贷款发放前，任何一方均可书面终止本协议。如本公司安排的贷款在终止后发放，服务费仍须支付。

# 6. 变更与签名
更改服务费须由客户签署新的协议。客户同意以电子方式签署。本协议适用马来西亚法律。`,
};
